// Puts what was read from printed text into a site's snapshot, once it is known what else the site holds and when it was.
import { LogReader } from '../../logs/read';
import { at, fieldsAt, isFields, textAt, timeAt } from '../../model/field';
import type { ContainerLog } from '../../model/log';
import { createdAt, isKubeObject, keyOf, namespaceOf, refOf, type KubeObject } from '../../model/object';
import { isFromAge, isRealDate, PRINTED_FORMS, printedFormOf, timeOfAge, UNDATED_NOW } from '../../model/printed';
import { groupKindOf, kindKey, refLabel } from '../../model/ref';
import type { Gap } from '../../model/report';
import type { Clock, KindNames } from '../../model/source';
import type { Store } from '../../model/store';
import { MINUTE } from '../../model/time';
import { redactObject } from '../../redaction/redact';
import type { TimeMark } from '../clock';
import { failingIn, typeNamed, warnedOf } from '../formats/lone-log';
import type { PastedLog, Transcript } from '../formats/transcript';
import { yearHorizon } from '../log-times';
import { latest } from '../object-times';
import { collectCommand } from './collect-command';
import type { Age, Printed } from './printout';

const FORM_NAMES = {
  log: 'a log',
  events: 'tables',
  table: 'tables',
  tree: 'clusterctl describe',
  status: 'a status alone',
  summary: 'descriptions',
  description: 'descriptions',
} as const;
const YOUNG = 30 * MINUTE;

interface Placed extends Printed {
  path: string;
}

/** Leaves out what was not printed, and counts each age back from `now`. */
function settled(value: unknown, now: number): unknown {
  if (typeof value === 'string')
    return isFromAge(value) && !isRealDate(Date.parse(value))
      ? timeOfAge(UNDATED_NOW - 1 - Date.parse(value), now)
      : value;
  if (Array.isArray(value)) return value.map((item) => settled(item, now));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, field]) => (field === undefined ? [] : [[key, settled(field, now)]])),
  );
}

function rankOf(object: KubeObject): number {
  const form = printedFormOf(object);
  return form ? PRINTED_FORMS.indexOf(form) : Infinity;
}

function withMetadata(object: KubeObject, fields: Record<string, unknown>): KubeObject {
  return { ...object, metadata: { ...object.metadata, ...fields } };
}

/** An old object's age says nothing of its trouble's. A young one's shows that its trouble is young too. */
function withYouth(object: KubeObject, age: Age | undefined, now: number): KubeObject {
  const startTime = textAt(object, 'status', 'startTime');
  const lived = age?.least ?? (isRealDate(now) ? now - Date.parse(startTime ?? '') : NaN);
  if (!(lived < YOUNG) || printedFormOf(object) === 'description' || createdAt(object) !== undefined) return object;
  return withMetadata(object, { creationTimestamp: age ? timeOfAge(age.least) : startTime });
}

/** klog writes no year. With no date to go by, the log is taken to end at the present. */
function endingNow(log: ContainerLog, now: number): ContainerLog {
  const end = latest(log.records.map(({ time = 0 }) => (isRealDate(time) ? 0 : time)));
  const moved = (time: number | undefined): number | undefined =>
    time === undefined || isRealDate(time) ? time : time + now - end;
  return {
    ...log,
    records: log.records.map((record) => ({ ...record, time: moved(record.time), firstTime: moved(record.firstTime) })),
  };
}

export class PrintedInput {
  private placed: Placed[] = [];
  private readonly logs: (PastedLog & { path: string })[] = [];
  private readonly gaps: Gap[] = [];
  private hasWholeObjects = false;

  constructor(
    private readonly store: Store,
    private readonly kinds: readonly KindNames[],
  ) {}

  add(path: string, { printed, logs }: Transcript): void {
    for (const each of printed) this.placed.push({ ...each, object: this.typed(each.object), path });
    for (const [index, log] of logs.entries())
      this.logs.push({ ...log, path: index === 0 ? path : `${path}#${index + 1}` });
  }

  /** Call once every file has been seen. Returns what the text says of the time. */
  enter(hasWholeObjects: boolean): TimeMark[] {
    this.hasWholeObjects = hasWholeObjects;
    if (this.placed.length + this.logs.length === 0) return [];
    const all = this.withNamespaces(this.placed);
    const kept = new Map<string, Placed>();
    for (const [index, each] of all.entries()) {
      const entry = each.object.kind === 'Event' ? this.event(each, index) : each;
      const key = keyOf(entry.object);
      const rival = kept.get(key);
      if (rival) this.noteClash(rival, entry);
      if (!this.store.resolve(refOf(entry.object)) && rankOf(entry.object) >= (rival ? rankOf(rival.object) : 0))
        kept.set(key, entry);
    }
    this.placed = [...kept.values()];
    this.put(UNDATED_NOW);
    const pairs = all.flatMap(({ object, age }) => {
      const created = age && createdAt(this.store.resolve(refOf(object)) ?? object);
      if (!created || !isRealDate(created)) return [];
      return {
        time: created + age.least,
        basis: "an object's age beside its time of creation",
        holdsFor: age.precision <= MINUTE ? 2 * MINUTE : undefined,
      };
    });
    // An event came no earlier than the object that it is about.
    const events = this.placed.flatMap(({ object }) => {
      const about = this.subjectOf(object);
      const began = about && (createdAt(about) ?? timeAt(about, 'status', 'startTime'));
      const seen = timeAt(object, 'firstTimestamp') ?? timeAt(object, 'lastTimestamp');
      if (!began || !isRealDate(began) || !seen || isRealDate(seen) || about.kind === 'Node') return [];
      return { time: began + UNDATED_NOW - 1 - seen, basis: "an event's age, counted from its object's creation" };
    });
    const logEnd = latest(this.readLogs(undefined).flatMap(({ records }) => records.map(({ time }) => time)));
    return [...pairs, ...events, { time: logEnd, basis: 'the newest line of the logs' }];
  }

  /** The time to go by, where the files may give ages and no date. */
  clockFor(clock: Clock): Clock {
    if (clock.source === 'given' || isRealDate(clock.now) || (this.hasWholeObjects && this.placed.length === 0))
      return clock;
    if (this.placed.length === 0) return { ...clock, now: UNDATED_NOW };
    return { now: UNDATED_NOW, source: 'relative', basis: 'the ages in the text' };
  }

  /** Call once the logs in files have been read. Returns the logs that were pasted, and the gaps. */
  settle({ now, source }: Clock): { logs: ContainerLog[]; gaps: Gap[] } {
    if (this.hasWholeObjects && this.placed.length + this.logs.length === 0) return { logs: [], gaps: [] };
    if (now !== UNDATED_NOW) this.put(now);
    const pasted = this.readLogs(isRealDate(now) && source === 'guessed' ? yearHorizon(now, undefined) : now);
    const inFiles = this.hasWholeObjects ? [] : this.store.logs();
    for (const log of inFiles) this.store.removeLog(log);
    for (const log of [...inFiles, ...pasted]) this.putLog(endingNow(log, now));
    if (!this.hasWholeObjects)
      for (const { object, path, line } of this.placed.slice()) {
        const warned = object.kind === 'Event' && warnedOf(this.store.resolve(refOf(object)) ?? object, now);
        if (warned) this.standIn({ object: warned, path, line });
      }
    const paths = new Set(pasted.map(({ path }) => path));
    return {
      logs: this.store.logs().filter(({ path }) => paths.has(path)),
      gaps: [...this.gaps, ...this.partialGap()],
    };
  }

  /** A table of any other kind has only the name that the command gave it. */
  private typed(object: KubeObject): KubeObject {
    if (!object.apiVersion.endsWith('unknown') || printedFormOf(object) !== 'table') return object;
    return { ...object, ...typeNamed(object.kind, groupKindOf(object).group || undefined, this.kinds) };
  }

  private putLog(log: ContainerLog): void {
    const pod = this.podOf(log);
    const { log: told, standIns } = this.hasWholeObjects || pod ? { log, standIns: [] } : failingIn(log, this.kinds);
    this.store.putLog(
      pod ? { ...log, namespace: namespaceOf(pod) ?? '', pod: pod.metadata.name } : { ...told, namespace: '' },
    );
    for (const { object, line = 1 } of standIns) this.standIn({ object, line, path: log.path });
    if (pod && !this.hasWholeObjects)
      for (const { object, line = 1 } of failingIn(log, this.kinds).standIns)
        this.standIn({ object, line, path: log.path });
  }

  private podOf({ namespace, pod }: ContainerLog): KubeObject | undefined {
    const found = this.store.get({ group: '', kind: 'Pod' }, namespace, pod);
    return found && printedFormOf(found) !== 'log' ? found : undefined;
  }

  private standIn(entry: Placed): void {
    if (this.store.resolve(refOf(entry.object))) return;
    this.store.put(entry.object, { path: entry.path, line: entry.line });
    this.placed.push(entry);
  }

  private readLogs(now: number | undefined): ContainerLog[] {
    return this.logs.map(({ id, path, lines }) => {
      const reader = new LogReader(now, (lines[0]?.number ?? 1) - 1);
      for (const { text } of lines) reader.addLine(text);
      return { ...id, path, records: reader.end() };
    });
  }

  private put(now: number): void {
    for (const { object, path, line, age } of this.placed) {
      const whole = settled(withYouth(object, age, now), now);
      if (isKubeObject(whole)) this.store.put(redactObject(whole), { path, line });
    }
  }

  private subjectOf(event: KubeObject): KubeObject | undefined {
    const [apiVersion, kind, name, namespace] = ['apiVersion', 'kind', 'name', 'namespace'].map((key) =>
      textAt(event, 'involvedObject', key),
    );
    return apiVersion && kind && name ? this.store.resolve({ apiVersion, kind, name, namespace }) : undefined;
  }

  /** Events have no names in print. Those of an object with no namespace are kept in `default`. */
  private event(entry: Placed, index: number): Placed {
    const about = fieldsAt(entry.object, 'involvedObject');
    const type =
      about.apiVersion === 'unknown' ? typeNamed(textAt(about, 'kind') ?? '', undefined, this.kinds) : undefined;
    const metadata = {
      name: `${textAt(about, 'name')}.printed-${index}`,
      namespace: namespaceOf(entry.object) ?? 'default',
    };
    return { ...entry, object: { ...withMetadata(entry.object, metadata), involvedObject: { ...about, ...type } } };
  }

  /** Without `-n`, a table does not show its namespace. A fuller copy of one of its objects does, for the whole file. */
  private withNamespaces(placed: readonly Placed[]): Placed[] {
    const nameOf = (object: KubeObject): string => `${kindKey(groupKindOf(object))}/${object.metadata.name}`;
    const lacking = new Map(
      placed.filter(({ object }) => !namespaceOf(object)).map(({ object }) => [object.kind, groupKindOf(object)]),
    );
    const homes = new Map<string, string | undefined>();
    for (const object of [
      ...[...lacking.values()].flatMap((kind) => this.store.list(kind)),
      ...placed.map((each) => each.object),
    ]) {
      const [name, namespace] = [nameOf(object), namespaceOf(object)];
      if (namespace) homes.set(name, homes.has(name) && homes.get(name) !== namespace ? undefined : namespace);
    }
    const current = new Map<string, string>();
    for (const { object, path } of placed) {
      const home = namespaceOf(object) ? undefined : homes.get(nameOf(object));
      if (home) current.set(path, home);
    }
    const clusterWide = new Set(this.kinds.filter(({ namespaced }) => !namespaced).map(({ kind }) => kind));
    return placed.map((entry) => {
      const { object, path } = entry;
      const about = at(object, 'involvedObject');
      const isKnown =
        namespaceOf(object) ||
        rankOf(object) >= PRINTED_FORMS.indexOf('summary') ||
        clusterWide.has(textAt(about, 'kind') ?? object.kind);
      const namespace = isKnown ? undefined : (homes.get(nameOf(object)) ?? current.get(path));
      if (!namespace) return entry;
      return {
        ...entry,
        object: { ...withMetadata(object, { namespace }), involvedObject: about && { ...fieldsAt(about), namespace } },
      };
    });
  }

  /** Within one transcript the later copy is the newer. Between two files, nothing says which is. */
  private noteClash(earlier: Placed, later: Placed): void {
    const isSameForm = rankOf(earlier.object) === rankOf(later.object);
    if (this.gaps.length > 0 || earlier.path === later.path || !isSameForm) return;
    if (JSON.stringify(earlier.object.status) === JSON.stringify(later.object.status)) return;
    const message = `Set aside what ${earlier.path} shows of ${refLabel(refOf(earlier.object))}: ${later.path} shows it otherwise. Open each alone to see both.`;
    this.gaps.push({ reason: 'set-aside', message, path: earlier.path, line: earlier.line, hidesClusters: true });
  }

  private partialGap(): Gap[] {
    const objects = this.placed.map(({ object }) => object);
    const [first] = this.placed;
    if (!first) return [];
    const hidesClusters = objects.some((object) => object.kind !== 'Event' && printedFormOf(object) !== 'description');
    const forms = new Set(objects.map((object) => FORM_NAMES[printedFormOf(object) ?? 'table']));
    const message = `This rests on printed text (${[...forms].join(', ')}), which shows only a part of a cluster and proves nothing absent. Collect the rest with: ${collectCommand(objects)}`;
    return [{ reason: 'partial', message, path: first.path, hidesClusters }];
  }
}
