// `.openshift_install.log`, or what openshift-install printed. Every command appends to the one log.
import { readPairs } from '../../../logs/pairs';
import { textAt } from '../../../model/field';
import type { InstallOutcome, InstallStage } from '../../../model/install';
import { pastedLines } from '../../text/pasted-lines';
import { installerLine, type InstallerLine } from './installer-lines';
import { LONGEST_ERROR, once, Retries, type InstallError, type Said } from './lasting-errors';

export interface OperatorCondition extends Said {
  operator: string;
  type: string;
  status: string;
  reason: string;
}

/** One command of the installer. */
export interface Run {
  stage: InstallStage;
  outcome: InstallOutcome;
  /** The line that began the stage. */
  began: Said;
  end: Said;
  errors: InstallError[];
  conditions: OperatorCondition[];
}

export interface InstallLog {
  name?: string;
  runs: Run[];
  /** When machines were last made. A bundle from before then is of another attempt. */
  attemptTime?: number;
  endTime?: number;
  /** What the installer did not write, on its own lines. */
  rest: string;
}

const STAGE_STARTS: readonly (readonly [InstallStage, RegExp])[] = [
  ['validation', /^Consuming .{1,80} from target directory/],
  [
    'infrastructure',
    /^Creating (?:infrastructure resources|cluster\.\.\.)|^Waiting up to .{1,50} for (?:network infra|machines)/,
  ],
  ['infrastructure', /^(?:Network infrastructure is|Control-plane machines are) ready/],
  ['api', /^Waiting up to .{1,50} for the Kubernetes API/],
  ['bootstrap', /^API v\S+ up|^Waiting up to .{1,50} for (?:bootstrapping|the bootstrap-complete)/],
  ['bootstrap', /^Destroying the bootstrap resources/],
  ['operators', /^Waiting up to .{1,50} (?:for the cluster|for the openshift-console|to ensure each cluster operator)/],
];
const SUCCESSES: readonly (readonly [InstallOutcome, InstallStage, RegExp])[] = [
  ['installed', 'operators', /^Install complete!/],
  ['bootstrapped', 'bootstrap', /^It is now safe to remove the bootstrap resources/],
  ['destroyed', 'destroy', /^Uninstall complete!/],
  ['prepared', 'validation', /^(?:Install-Config|Manifests|Ignition-Configs|Single-Node-Ignition-Config) created in/],
];
/** Newer installers log these as errors, and then exit. The first match names the stage, where the log's start is missing. */
const FAILURES: readonly (readonly [InstallStage, RegExp])[] = [
  ['destroy', /^Failed (?:to|while preparing to) destroy cluster/],
  ['infrastructure', /^failed to fetch Cluster: failed to generate asset "Cluster"/],
  ['validation', /^failed to fetch [A-Z][^:]{1,60}: (?:failed to|unable to)/],
  [
    'api',
    /^Failed waiting for Kubernetes API|^(?:Bootstrap failed to complete: )?(?:failed )?waiting for Kubernetes API/,
  ],
  ['api', /^Bootstrap failed to complete: Get "?https:\S{1,300}\/version/],
  ['bootstrap', /^Bootstrap failed to complete|^[Ff]ailed to wait for bootstrapping/],
  [
    'operators',
    /^failed to initialize the cluster|^Cluster initialization failed|^Error checking cluster operator Progressing/,
  ],
];
const PREPARING = /^(?:Fetching|Loading) "?(?:Metadata|Install Config|Master Machines)"?\.\.\./;
const DESTROYING =
  /^search for (?:and delete )?(?:matching|IAM|untag)|^[Dd]eleting (?:openstack |public records|resource group)|^(?:Deleted|Destroyed|Terminating|Stopped instance|Listing instances|Powered off)\b/;
const GONE = /^(?:Deleted|Destroyed|Terminated|Released|Not ?[fF]ound|already)/;
const GATHERING = /^Pulling (?:debug logs|VM console logs|Cluster API artifacts)/;
const CONDITION = /^Cluster operator ([\w.-]{1,100}) (\w{1,100}) is (True|False|Unknown) with (\S{0,2000}?):(?: |$)/;
const POLL = /^Still waiting for the (?:Kubernetes API|cluster to initialize|console route): /;
const INFRASTRUCTURE_CONDITION = /^Condition \w+ has status: "False", reason: "\w*(?:Fail|Error)\w*", message: /;
/** The installer's own look at the bundle that it has just gathered. What the service logged follows. */
const ANALYSIS = /^The bootstrap machine (?:failed to|is unable to|did not execute)|^The bootkube service failed/;
const AFTERWORD =
  /^(?:Attempted to gather|Use the following commands|openshift-install gather|Bootstrap gather logs|Failed to (?:gather|read tfstate)|Invalid log bundle|The cluster should be accessible|The 'wait-for|https:\/\/docs\.|Time elapsed)/;
const EXPLANATION = /This error usually happens|^Cluster initialization failed because/;
const TIMEOUT =
  /(?:timed out waiting for the condition|context deadline exceeded|failed to complete(?: the change)?|apply using Terraform|exit status 1|within \w+)\.?$|^failed to initialize the cluster|^Error checking cluster operator/;
const WRAPPING =
  /^(?:failed to fetch (?:dependency of )?[^:]{1,70}: |failed to (?:generate|load) asset "[^"]{1,70}": |failed to create cluster: )+/;
const TROUBLE =
  /\b(?:error|fail(?:ed|ure)?|unable|cannot|could not|denied|unauthorized|forbidden)\b|^(?:[A-Z][a-z]+){2,6}(?:\.\w+)?: /i;
const TERRAFORM_SOURCE = /^\s*(?:$|on \S+ line \d|with \S+,$|\d+: )/;
const COMMAND =
  /^(?:\S{0,200}[$#%>] |\[[^\]]{1,200}\][$#] )?\S{0,200}openshift-(?:baremetal-)?install(?:-fips)? [^\n]{0,300}?\b(create|wait-for|destroy|gather) (\S+)/;
const BANNER = /^OpenShift Installer \S+$/;
const NAMES = [
  / at https:\/\/api\.([a-z\d-]{1,63})\./,
  /^Created manifest \*\w+\.Cluster, namespace=\S+ name=([a-z\d-]{1,63})-\w{5}(?:-\d)?$/,
];
const LONGEST_START = 2400;

export function isTrouble(text: string): boolean {
  return TROUBLE.test(text.slice(0, LONGEST_START));
}

function isFailure({ level }: InstallerLine): boolean {
  return level === 'error' || level === 'fatal';
}

/** What one command has said so far. */
class RunReader {
  stage: InstallStage | undefined;
  outcome: InstallOutcome = 'running';
  /** `gather bootstrap` can fail too, which says nothing of the install. */
  isGathering = false;
  private isStageGuessed = false;
  private began: Said | undefined;
  private end: Said | undefined;
  private errors: InstallError[] = [];
  private poll: InstallError | undefined;
  private conditions: OperatorCondition[] = [];
  private readonly retries = new Retries();
  /** Takes a line that belongs to the message above it. */
  private more: ((entry: InstallerLine) => boolean) | undefined;

  /** Getting this far means that all errors before have passed. */
  enter(stage: InstallStage, said: Said): void {
    if (stage !== this.stage) this.began = said;
    this.stage = stage;
    this.end = said;
    this.errors = [];
    this.conditions = [];
    this.poll = this.more = undefined;
    this.retries.clear();
  }

  /** Says whether a line with no level goes on with the message above it. */
  continueWith(text: string, line: number): boolean {
    return this.more?.({ text, line, level: 'error' }) ?? false;
  }

  add(entry: InstallerLine): void {
    const start = entry.text.slice(0, LONGEST_START);
    if (this.outcome === 'running') this.end = entry;
    if (this.takeKnown(entry, start)) return;
    if (this.more?.(entry)) return;
    this.more = undefined;
    if (this.outcome !== 'running' || this.isGathering) return;
    if (this.stage === 'destroy') this.takeDeletion(entry, start);
    else if (/^E\d{4} [\d:.]+ /.test(start) && this.stage === 'infrastructure') this.takeControllerError(entry);
    else if (isFailure(entry) && start.trim() !== '') this.retries.add(entry);
  }

  finish(): Run | undefined {
    const { stage, outcome, began, end, conditions } = this;
    if (!stage || !began || !end) return undefined;
    const all = [...this.errors, ...this.retries.lasting(end), ...(this.poll ? [this.poll] : [])];
    const isOver = outcome !== 'running' && outcome !== 'failed';
    return { stage, outcome, began, end, errors: isOver ? [] : all, conditions: isOver ? [] : conditions };
  }

  /** What the installer said of a bundle, in a command of its own. */
  analysis(): InstallError[] {
    return this.stage ? [] : this.errors;
  }

  private takeKnown(entry: InstallerLine, start: string): boolean {
    const [whole, operator = '', type = '', status = '', reason = ''] = CONDITION.exec(start) ?? [];
    const [named] = isFailure(entry) ? (FAILURES.find(([, pattern]) => pattern.test(start)) ?? []) : [];
    if (whole) {
      const condition = { ...entry, text: entry.text.slice(whole.length), operator, type, status, reason };
      this.conditions.push(condition);
      // The conditions are only printed once a wait has failed.
      this.fail(this.stage ?? 'operators', entry, this.stage === undefined);
      this.extend(condition, ({ level }) => level === entry.level || level === 'error');
    } else if (ANALYSIS.test(start)) this.takeAnalysis(entry);
    else if (named || (entry.level === 'fatal' && !this.isGathering && this.outcome === 'running'))
      this.takeEnd(entry, named);
    else if (POLL.test(start)) {
      this.more = undefined;
      if (!this.stage) this.enter(start.includes('Kubernetes API') ? 'api' : 'operators', entry);
      this.poll = once({ ...entry, text: entry.text.replace(POLL, '') }, 'poll');
    } else if (isFailure(entry) && start.startsWith('Error: ') && !this.isGathering) {
      if (!this.stage) this.enter('infrastructure', entry);
      this.extend(this.push(once(entry, 'error')), (next) => next.level === 'error');
    } else if (INFRASTRUCTURE_CONDITION.test(start))
      this.push(
        once({ ...entry, text: entry.text.replace(INFRASTRUCTURE_CONDITION, '').replace(/^"|"$/g, '') }, 'error'),
      );
    else if (GATHERING.test(start) || AFTERWORD.test(start)) {
      this.more = undefined;
      this.isGathering ||= GATHERING.test(start);
      const [, refusal] = /^Attempted to gather ClusterOperator status.{1,80}objects: (.+)/.exec(start) ?? [];
      if (refusal) this.poll ??= once({ ...entry, text: refusal }, 'poll');
    } else return false;
    return true;
  }

  private fail(stage: InstallStage, said: Said, isGuess = false): void {
    if (this.outcome === 'running') this.end = said;
    this.began ??= { ...said, time: undefined };
    this.isStageGuessed ||= isGuess;
    this.stage = stage;
    this.outcome = 'failed';
  }

  private takeEnd(entry: InstallerLine, named: InstallStage | undefined): void {
    const isUnsure = !this.stage || this.isStageGuessed || this.stage === 'validation' || named === 'api';
    this.fail((isUnsure ? named : undefined) ?? this.stage ?? 'validation', entry);
    this.more = undefined;
    if (EXPLANATION.test(entry.text.slice(0, LONGEST_START))) return;
    const text = entry.text.slice(0, 2 * LONGEST_ERROR).replace(WRAPPING, '');
    const role = this.stage === 'api' && text.includes('https:') ? 'poll' : TIMEOUT.test(text) ? 'timeout' : 'error';
    this.extend(this.push(once({ ...entry, text }, role)), ({ level }) => level === entry.level || level === 'error');
  }

  private takeAnalysis(entry: InstallerLine): void {
    const isPull = entry.text.includes('release image');
    // It only warns of the API's names, which some platforms serve later.
    const role = isPull ? 'release-image' : isFailure(entry) && !entry.text.includes('did not') ? 'service' : 'poll';
    const error = this.push(once(entry, role, isPull ? 'release-image' : 'bootkube'));
    let isQuoted = false;
    this.more = ({ level, text, line }) => {
      if (level !== 'info') return false;
      if (!isQuoted && isTrouble(text)) Object.assign(error, { text: text.slice(0, LONGEST_ERROR), line });
      isQuoted ||= isTrouble(text) && !text.startsWith('Pull failed');
      return true;
    };
  }

  private takeDeletion(entry: InstallerLine, start: string): void {
    if (GONE.test(start) && entry.resource) this.retries.succeed(entry.resource);
    else if (isFailure(entry) || isTrouble(start)) this.retries.add(entry, entry.resource);
  }

  /** Since 4.16 Cluster API's controllers make the infrastructure, and their klog lines are logged at debug level. */
  private takeControllerError(entry: InstallerLine): void {
    const add = (text: string, pairs: string): void => {
      const { fields } = readPairs(pairs, 0);
      const subject = [textAt(fields, 'controllerKind'), textAt(fields, 'name')];
      const error = textAt(fields, 'err') ?? text;
      if (!/object has been modified|context canceled|127\.0\.0\.1:/.test(error))
        this.retries.add(
          { ...entry, text: error.replace(/\s+/g, ' ') },
          subject.every(Boolean) ? subject.join(' ') : undefined,
        );
    };
    const [head = '', message = ''] = /^[^\]]{1,200}\] (?:"([^"]{0,500})")?/.exec(entry.text) ?? [];
    let pairs = entry.text.slice(head.length);
    if (!pairs.endsWith('=<')) return add(message || pairs, pairs);
    this.more = ({ text }) => {
      if (pairs.length < LONGEST_ERROR || /^ ?>/.test(text)) pairs += `\n${text}`;
      if (!/^ ?>/.test(text)) return !/^[IWE]\d{4} /.test(text);
      add(message, pairs);
      this.more = undefined;
      return true;
    };
  }

  private push(error: InstallError): InstallError {
    this.errors.push(error);
    return error;
  }

  /** The installer gives each line of a message a level of its own. */
  private extend(said: Said, belongs: (entry: InstallerLine) => boolean): void {
    this.more = (entry) => {
      if (!belongs(entry)) return false;
      if (said.text.length < LONGEST_ERROR && !TERRAFORM_SOURCE.test(entry.text.slice(0, 300)))
        said.text += `\n${entry.text.slice(0, LONGEST_ERROR).trim()}`;
      return true;
    };
  }
}

class LogReader {
  readonly log: InstallLog = { runs: [], rest: '' };
  private run = new RunReader();
  private isFresh = true;

  /** Says whether the line was the installer's. */
  take(text: string, line: number, followsInstaller: boolean): boolean {
    const entry = installerLine(text, line);
    if (entry) this.add(entry);
    const [, verb, target] = entry ? [] : (COMMAND.exec(text.slice(0, LONGEST_START)) ?? []);
    if (verb) {
      this.next();
      this.run.isGathering = verb === 'gather' || (verb === 'destroy' && target === 'bootstrap');
      if (verb === 'destroy' && target === 'cluster') this.run.enter('destroy', { text, line });
    }
    if (entry || verb || /^[IWE]\d{4} .{0,40}(?:reflector|trace|warning_handler)\.go/.test(text)) return true;
    const isOtherOutput = /^(?:$|\S{0,200}[$#%] |\[[^\]]{1,200}\][$#] |NAME|apiVersion: )/.test(text);
    return followsInstaller && !isOtherOutput && this.run.continueWith(text, line);
  }

  next(): void {
    const { runs } = this.log;
    const run = this.run.finish();
    if (run) runs.push(run);
    const analysis = this.run.analysis();
    const [first] = analysis;
    const last = runs.at(-1);
    if (last?.outcome === 'failed' || last?.outcome === 'running')
      for (const error of analysis) last.errors.push(error);
    else if (first && !last)
      runs.push({ stage: 'bootstrap', outcome: 'failed', began: first, end: first, errors: analysis, conditions: [] });
    this.run = new RunReader();
    this.isFresh = true;
  }

  private add(entry: InstallerLine): void {
    const { log } = this;
    const start = entry.text.slice(0, LONGEST_START);
    log.endTime = entry.time ?? log.endTime;
    log.name = NAMES.map((pattern) => pattern.exec(start)?.[1]).find(Boolean) ?? log.name;
    if (BANNER.test(start)) return this.isFresh ? undefined : this.next();
    this.isFresh = false;
    const [stage] = STAGE_STARTS.find(([, pattern]) => pattern.test(start)) ?? [];
    const [outcome, lastStage] = SUCCESSES.find(([, , pattern]) => pattern.test(start)) ?? [];
    // At info level nothing marks the start of a command.
    const isDestroying = DESTROYING.test(start) && (!this.run.stage || this.run.outcome !== 'running');
    if ((stage || outcome || isDestroying) && this.run.outcome !== 'running') this.next();
    if (stage === 'infrastructure' && this.run.stage !== stage) log.attemptTime = entry.time;
    if (outcome && lastStage) {
      this.run.enter(lastStage, entry);
      this.run.outcome = outcome;
    } else if (stage) this.run.enter(stage, entry);
    else if (isDestroying && !this.run.isGathering) this.run.enter('destroy', entry);
    else if (log.runs.length === 0 && !this.run.stage && PREPARING.test(start)) this.run.enter('validation', entry);
    else this.run.add(entry);
  }
}

export function readInstallLog(text: string): InstallLog {
  const reader = new LogReader();
  const original = text.split('\n');
  let followsInstaller = false;
  const rest = pastedLines(text).map(({ raw, isFirst }, index) => {
    followsInstaller = reader.take(raw.replaceAll('\u00a0', ' ').trimEnd(), index + 1, followsInstaller && !isFirst);
    return followsInstaller ? '' : original[index];
  });
  reader.next();
  return { ...reader.log, rest: rest.join('\n') };
}

const SIGNS =
  /OpenShift Installer|Waiting up to|Still waiting for the|luster operator|ailed to (?:fetch|destroy|initialize|complete|wait)|nstall complete!|target directory|infrastructure resources|bootstrap (?:machine|resources)|openshift-(?:baremetal-)?install|preparing to destroy|matching resources by tag/;
const OWN_WORDS = [
  BANNER,
  CONDITION,
  POLL,
  ANALYSIS,
  /^search for (?:and delete )?matching resources by tag/,
  ...[...STAGE_STARTS, ...FAILURES].map(([, pattern]) => pattern),
  ...SUCCESSES.map(([, , pattern]) => pattern),
];

/** Judges a file by its start. An object may quote an install's log, as Hive's do. */
export function isInstallLog(start: string): boolean {
  if (!SIGNS.test(start)) return false;
  let followsCommand = false;
  for (const { text } of pastedLines(start)) {
    if (/^\s*(?:- )?(?:apiVersion: |"apiVersion":|API Version: |installLog:)/.test(text)) return false;
    const said = installerLine(text, 0)?.text.slice(0, LONGEST_START);
    if (said !== undefined && (followsCommand || OWN_WORDS.some((pattern) => pattern.test(said)))) return true;
    followsCommand = COMMAND.test(text.slice(0, LONGEST_START));
  }
  return false;
}
