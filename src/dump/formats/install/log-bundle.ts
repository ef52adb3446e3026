// The bundle of `openshift-install gather bootstrap`: the bootstrap host's service records, and each host's journals and containers.
import { parseJson } from '../../../logs/pairs';
import { listAt, numberAt, textAt, timeAt } from '../../../model/field';
import { isTrouble } from './install-log';
import { LONGEST_ERROR, once, Retries, type InstallError, type Said } from './lasting-errors';

export interface BundleError extends InstallError {
  path: string;
}

interface Container {
  /** What its last lines blame. */
  lastWords?: BundleError & { isFatal: boolean };
  state?: { createdAt: number; hasFailed: boolean; attempt: number };
}

/** Takes a file's lines, and then its end. */
export interface LineReader {
  add(text: string, line: number): void;
  end(): void;
}

const PULLS_RELEASE = /^(?:release-image(?:-download)?|node-image-pull)$/;
const JOURNAL_LINE = /^(\w{3} [ \d]\d [\d:]{8})(?:\.\d+)? \S+ ([^\s:[]+)(?:\[\d+\])?: /;
const UNIT_DONE = /^Finished |^Started Download|\.service: (?:Succeeded|Deactivated successfully)/;
const SCRIPT_ERROR = /^(?:[Ee]rror:|F\d{4} |panic: |time="[^"]+" level=fatal )/;
/** A kubelet logs errors all through a healthy install. These two stop one. */
const KUBELET_ERROR = /failed to run Kubelet|PullImage from image service failed/;
const FATAL = /^(?:F\d{4} |panic: |[Ee]rror: )|level=fatal|"level":"(?:fatal|panic)"|"command failed"/;
const KLOG_HEAD = /^[IWEF]\d{4} [\d:.]+ +\d+ [^\]]{1,100}\] /;
const LAST_LINES = 5;

/** A record holds the last three lines of the service's journal. */
function blamedIn(lines: string): string {
  const all = lines.slice(0, 4 * LONGEST_ERROR).split('\n');
  return all.find((text) => SCRIPT_ERROR.test(text)) ?? all.find(isTrouble) ?? all.join(' ');
}

export class LogBundle {
  name: string | undefined;
  startTime: number | undefined;
  endTime: number | undefined;
  /** Absent where the API server did not answer. */
  nodeCount: number | undefined;
  private readonly succeeded = new Set<string>();
  private readonly recorded: BundleError[] = [];
  private readonly journaled: (BundleError & { unit?: string })[] = [];
  /** By host and name, then by id. */
  private readonly containers = new Map<string, Map<string, Container>>();

  get isComplete(): boolean {
    return this.succeeded.has('bootkube');
  }

  /** Says whether the text was a list of records. */
  addRecords(path: string, service: string, text: string): boolean {
    const records = parseJson(text);
    if (!Array.isArray(records)) return false;
    const failures = new Map<string, BundleError>();
    const lines = text.split('\n').flatMap((each, index) => (each.includes('"errorMessage"') ? index + 1 : []));
    let [quoted, failedStage] = [0, ''];
    for (const record of listAt(records)) {
      const [phase = '', result, stage = '', message] = ['phase', 'result', 'stage', 'errorMessage'].map((key) =>
        textAt(record, key),
      );
      const time = timeAt(record, 'timestamp');
      if (time !== undefined) this.startTime = Math.min(time, this.startTime ?? time);
      if (time !== undefined) this.endTime = Math.max(time, this.endTime ?? time);
      const isOfStage = phase === 'stage end';
      // A service that ends with its stage has that stage's error, which passes when the stage does.
      const key = isOfStage ? stage : failedStage || phase;
      if (result === 'failure') {
        const before = failures.get(key);
        const line = (message === undefined ? undefined : lines[quoted++]) ?? lines.at(-1) ?? 1;
        const said = { text: blamedIn(message ?? '') || `${stage || service} failed`, line, time };
        const role = PULLS_RELEASE.test(service)
          ? 'release-image'
          : isOfStage && before?.role !== 'service'
            ? 'poll'
            : 'service';
        const count = (before?.count ?? 0) + Number(isOfStage || !failedStage);
        failures.set(key, { ...once(said, role, service), count, firstTime: before?.firstTime ?? time, path });
        if (!isOfStage) this.succeeded.delete(service);
      } else if (result === 'success' && phase === 'service end') {
        failures.clear();
        this.succeeded.add(service);
      } else if (result === 'success') failures.delete(isOfStage ? stage : phase);
      if (result === 'success' && isOfStage) failures.delete('service end');
      failedStage = isOfStage && result === 'failure' ? stage : '';
    }
    for (const failure of failures.values()) this.recorded.push(failure);
    return true;
  }

  /** `host` is absent for the bootstrap host. Nothing for a unit that says nothing of an install. */
  journal(path: string, unit: string, host: string | undefined): LineReader | undefined {
    const isScript = PULLS_RELEASE.test(unit) || unit === 'bootkube';
    if (!isScript && unit !== 'kubelet') return undefined;
    const retries = new Retries();
    let last: Said = { text: '', line: 0 };
    return {
      add: (written, line) => {
        const [head = '', stamp, program] = JOURNAL_LINE.exec(written) ?? [];
        const text = written.slice(head.length, head.length + LONGEST_ERROR);
        // A journal has no year, so its times only tell how far apart its lines are.
        last = { text, line, time: Date.parse(`${stamp} 2000 UTC`) || last.time };
        this.name ??= /\bapi(?:-int)?\.([a-z\d-]{1,63})\.[a-z\d.-]{1,200}:6443/.exec(text)?.[1];
        if (text === 'bootkube.service complete') this.succeeded.add(unit);
        if (isScript && program === 'systemd' && UNIT_DONE.test(text)) retries.clear();
        else if (isScript ? SCRIPT_ERROR.test(text) : KUBELET_ERROR.test(text))
          retries.add({ ...last, text: text.replace(KLOG_HEAD, '') });
      },
      end: () => {
        const role = PULLS_RELEASE.test(unit) ? 'release-image' : 'error';
        const subject = host ? `${unit} on ${host}` : unit;
        for (const error of retries.lasting(last))
          if (role === 'release-image' || error.count > 1)
            this.journaled.push({ ...error, time: undefined, firstTime: undefined, role, subject, path, unit });
      },
    };
  }

  containerLog(path: string, file: string, host: string | undefined): LineReader {
    const [subject, container] = this.containerOf(file, host);
    let lines = 0;
    return {
      add: (written, line) => {
        const text = written.slice(0, LONGEST_ERROR);
        const isFatal = FATAL.test(text);
        // A Go program's stack follows its last words.
        if (!/^(?:$|\s|goroutine |created by |\S+\(.*\)$)/.test(text)) lines += 1;
        if (isFatal || (/^E\d{4} |level=error|"level":"error"/.test(text) && !container.lastWords?.isFatal)) {
          container.lastWords = {
            ...once({ text: text.replace(KLOG_HEAD, ''), line }, 'error', subject),
            path,
            isFatal,
          };
          lines = 0;
        } else if (lines > LAST_LINES) container.lastWords = undefined;
      },
      end: () => {},
    };
  }

  /** From `crictl inspect`. All else in it, such as the container's variables, is left unread. */
  addInspection(file: string, host: string | undefined, text: string): void {
    const inspected = parseJson(text);
    const createdAt = timeAt(inspected, 'status', 'createdAt');
    if (createdAt === undefined) return;
    this.containerOf(file, host)[1].state = {
      createdAt,
      hasFailed: (numberAt(inspected, 'status', 'exitCode') ?? 0) !== 0,
      attempt: numberAt(inspected, 'status', 'metadata', 'attempt') ?? 0,
    };
  }

  /** Those that began first come first. Once bootstrapping is complete, all have passed. */
  errors(): BundleError[] {
    if (this.isComplete) return [];
    const isPulled = (unit = ''): boolean => this.succeeded.has(unit.replace(/-download$/, ''));
    return [
      // The journal has the whole error, of which a record may hold the last lines only.
      ...this.journaled.filter(({ unit, role }) => role === 'release-image' && !isPulled(unit)),
      ...this.recorded.toSorted((a, b) => (a.firstTime ?? 0) - (b.firstTime ?? 0)),
      ...this.crashes(),
      ...this.journaled.filter(({ role }) => role !== 'release-image'),
    ];
  }

  private containerOf(file: string, host: string | undefined): [subject: string, container: Container] {
    const subject = `container ${file.replace(/-[\da-f]{12,64}$/, '')} on ${host ?? 'the bootstrap host'}`;
    const tries = this.containers.get(subject) ?? new Map<string, Container>();
    const container = tries.get(file) ?? {};
    this.containers.set(subject, tries.set(file, container));
    return [subject, container];
  }

  /** Containers that have been started again, and whose newest try died too. */
  private crashes(): BundleError[] {
    return [...this.containers]
      .toSorted(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, byId]) => {
        const tries = [...byId.values()].toSorted((a, b) => (b.state?.createdAt ?? 0) - (a.state?.createdAt ?? 0));
        const { state, lastWords } = tries[0] ?? {};
        const count = Math.max(tries.length, (state?.attempt ?? 0) + 1);
        const isDead = state ? state.hasFailed : tries.every((each) => each.lastWords?.isFatal);
        return lastWords && isDead && count > 1 ? { ...lastWords, count } : [];
      });
  }
}
