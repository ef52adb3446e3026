// Makes objects and logs of what an install's log and its bundle say.
import { INSTALL_TYPE, type InstallStage } from '../../../model/install';
import type { ContainerLog, LogRecord } from '../../../model/log';
import type { KubeObject } from '../../../model/object';
import { formatTime } from '../../../model/time';
import { REDACTED, redactObject, redactText } from '../../../redaction/redact';
import type { DumpSite } from '../../site';
import type { InstallLog, OperatorCondition, Run } from './install-log';
import type { BundleError, LogBundle } from './log-bundle';

export interface InstallFiles {
  name: string;
  /** Of the log, or else of the bundle. */
  path: string;
  log?: InstallLog;
  bundle?: LogBundle;
}

const MOST_ERRORS = 12;
/** The others need workers or a router, so they fail during every bootstrap. */
const BOOTSTRAP_OPERATORS =
  /^(?:etcd|kube-(?:apiserver|controller-manager|scheduler)|network|machine-config|cloud-controller-manager)$/;
const KUBEADMIN_PASSWORD = /(?<![\w-])(?=[\w-]{0,22}[A-Z])[a-zA-Z\d]{5}(?:-[a-zA-Z\d]{5}){3}(?![\w-])/g;

function safe(text: string): string {
  return redactText(text).replace(KUBEADMIN_PASSWORD, REDACTED);
}

function dated(time: number | undefined): string | undefined {
  return time === undefined ? undefined : formatTime(time);
}

function runOf(bundle: LogBundle, errors: readonly BundleError[]): Run {
  const hasFailed = errors.some(({ role }) => role !== 'poll');
  return {
    stage: 'bootstrap',
    outcome: bundle.isComplete ? 'bootstrapped' : hasFailed ? 'failed' : 'running',
    began: { text: '', line: 1, time: bundle.startTime },
    end: { text: '', line: 1, time: bundle.endTime },
    errors: [],
    conditions: [],
  };
}

/** A bundle says nothing of a later stage, or of a later attempt. */
function isCurrent(bundle: LogBundle, log: InstallLog | undefined): boolean {
  const run = log?.runs.at(-1);
  if (!run) return true;
  const isOpen = run.outcome === 'failed' || run.outcome === 'running';
  return isOpen && /^(?:api|bootstrap)$/.test(run.stage) && !((bundle.endTime ?? Infinity) < (log?.attemptTime ?? 0));
}

/** The first few of each role, so that a flood of one sort hides no other. */
function fewOf(errors: readonly BundleError[]): BundleError[] {
  const kept = new Map<string, Map<string, BundleError>>();
  for (const error of errors) {
    const ofRole = kept.get(error.role) ?? new Map<string, BundleError>();
    const gist = error.text.replace(/[\w.:/-]+/g, (word) => (/\d/.test(word) ? '#' : word));
    if (ofRole.size < MOST_ERRORS && !ofRole.has(gist)) kept.set(error.role, ofRole.set(gist, error));
  }
  return [...kept.values()].flatMap((ofRole) => [...ofRole.values()]);
}

function addOperators(site: DumpSite, path: string, stage: InstallStage, all: readonly OperatorCondition[]): void {
  const byName = new Map<string, Map<string, OperatorCondition>>();
  for (const each of all)
    if (stage === 'operators' || BOOTSTRAP_OPERATORS.test(each.operator))
      byName.set(
        each.operator,
        (byName.get(each.operator) ?? new Map<string, OperatorCondition>()).set(each.type, each),
      );
  for (const [name, byType] of byName) {
    const identity = { apiVersion: 'config.openshift.io/v1', kind: 'ClusterOperator' };
    if (site.store.resolve({ ...identity, name })) continue;
    const printed = [...byType.values()];
    const conditions = [
      ...printed.map(({ type, status, reason, text }) => ({ type, status, reason, message: safe(text) })),
      // The installer leaves out a condition that is well.
      ...(byType.has('Available') ? [] : [{ type: 'Available', status: 'True' }]),
    ];
    const operator = { ...identity, metadata: { name, printed: { form: 'status' } }, status: { conditions } };
    site.addObject(redactObject(operator), { path, line: printed[0]?.line ?? 1 });
  }
}

/** The Install names its errors by log and line, since a capture rewrites the paths of logs alone. */
function addLogs(site: DumpSite, name: string, errors: readonly BundleError[]): Record<string, unknown>[] {
  const logs = new Map<string, ContainerLog & { records: LogRecord[] }>();
  const listed = errors.map(({ path, text, line, time, firstTime, count, role, subject }) => {
    const log = logs.get(path) ?? {
      namespace: '',
      pod: '',
      container: `${name}-${logs.size}`,
      previous: false,
      path,
      records: [],
    };
    logs.set(path, log);
    const message = safe(text);
    // At info level, so that the search takes them from the Install alone.
    log.records.push({
      line,
      time,
      firstTime,
      count,
      level: 'info',
      message,
      raw: message.replaceAll('\n', ' '),
      subjects: [],
    });
    return {
      role,
      message,
      subject,
      count,
      log: log.container,
      line,
      firstTime: dated(firstTime),
      lastTime: dated(time),
    };
  });
  for (const log of logs.values()) {
    log.records.sort((a, b) => a.line - b.line);
    site.capturedLogs.set(log.path, log);
    site.store.putLog(log);
  }
  return listed;
}

export function addInstall(
  site: DumpSite,
  { name, path, log, bundle: gathered }: InstallFiles,
  hasClusterVersion: boolean,
): void {
  const bundle = gathered && isCurrent(gathered, log) ? gathered : undefined;
  const inBundle = bundle?.errors() ?? [];
  const run = log?.runs.at(-1) ?? (bundle && runOf(bundle, inBundle));
  if (!run) return;
  const { stage, outcome, began, end } = run;
  // A failed install is often destroyed at once, and its log is read afterwards.
  const before = outcome === 'destroyed' ? log?.runs.findLast((each) => each.stage !== 'destroy') : undefined;
  const failed = before?.outcome === 'failed' ? before : undefined;
  const errors = fewOf([...inBundle, ...(failed ?? run).errors.map((error) => ({ ...error, path }))]);
  const isWell = outcome !== 'failed' && outcome !== 'running';
  const status = {
    stage,
    outcome,
    stageTime: dated(began.time),
    endTime: dated(end.time),
    failedStage: failed?.stage,
    nodeCount: bundle?.nodeCount,
    hasBundle: bundle !== undefined,
    errors: addLogs(site, name, errors),
    conditions: [{ type: 'Succeeded', status: isWell ? 'True' : outcome === 'failed' ? 'False' : 'Unknown' }],
  };
  const install: KubeObject = { ...INSTALL_TYPE, metadata: { name }, status };
  site.addObject(redactObject(install), { path, line: end.line });
  // The cluster's own objects are fuller, and mostly newer.
  if (!hasClusterVersion) addOperators(site, path, stage, run.conditions);
  const time = Math.max(log?.endTime ?? 0, bundle?.endTime ?? 0);
  site.addNote(path, { type: 'time', mark: { time, basis: "the installer's last line" } });
  if (outcome !== 'running') return;
  const message = `${path} ends before the installer does, so it does not show how the ${stage} stage ended.`;
  site.addGap(`unfinished ${path}`, { reason: 'partial', message, path, line: end.line, hidesClusters: true });
}
