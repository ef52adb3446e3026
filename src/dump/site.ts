import { textAt, textsAt } from '../model/field';
import type { ContainerLog } from '../model/log';
import { isDeleting, namespaceOf, refOf, type KubeObject } from '../model/object';
import { redactText } from '../redaction/redact';
import { groupKindOf, kindKey, type GroupKind } from '../model/ref';
import type { Clock, KindNames } from '../model/source';
import type { Gap } from '../model/report';
import type { Origin } from '../model/snapshot';
import { clockOf, type TimeMark } from './clock';
import { CoverageProof } from './coverage';
import { DumpStore, type DormantFile } from './dump-store';
import type { Note, Place, Shelf } from './formats/place';
import { versionOf } from './likeness';
import type { Limits } from './limits';
import { LogFiles, type LogFile } from './log-files';
import type { Output, PassedOver } from './objects';
import type { Problem } from './problem';
import { plural as pluralOf } from '../text/plural';
import { PrintedInput } from './text/printed-input';

const CRD = { group: 'apiextensions.k8s.io', kind: 'CustomResourceDefinition' };

/** Gathers what a dump holds of one cluster. */
export class DumpSite {
  readonly store = new DumpStore();
  readonly logs: LogFiles;
  readonly printed: PrintedInput;
  /** Logs that a capture or a transcript gave as records, by path. */
  readonly capturedLogs = new Map<string, ContainerLog>();
  /** It came from `refloat capture`, where finding no object is itself a fact. */
  isCaptured = false;
  /** Gives klog's dates their year. */
  logsEndBy: number | undefined;
  private readonly marks: TimeMark[] = [];
  private readonly passed: { count: number; example?: PassedOver & { path: string } } = { count: 0 };
  private stated: Clock | undefined;
  private readonly added: KubeObject[] = [];
  private readonly dormant: DormantFile[] = [];
  private hasNamedCustomKinds = false;
  private readonly proof = new CoverageProof();
  private readonly reported = new Set<string>();
  /** By plural and group. */
  private readonly names = new Map<string, KindNames>();

  constructor(
    private readonly systemKinds: readonly KindNames[],
    limits: Limits,
  ) {
    this.logs = new LogFiles(this.store, limits, (path, problem) => this.report(path, problem, false));
    this.printed = new PrintedInput(this.store, systemKinds);
  }

  get isEmpty(): boolean {
    return !this.isCaptured && this.dormant.length === 0 && this.store.kinds().length === 0;
  }

  kindNames(): KindNames[] {
    // That takes every CRD, and a plain diagnosis never asks.
    if (!this.hasNamedCustomKinds) this.nameCustomKinds();
    this.hasNamedCustomKinds = true;
    return [...this.names.values()];
  }

  addKindNames(names: KindNames): void {
    this.names.set(`${names.plural}.${names.group}`, names);
  }

  addOutputs(path: string, place: Place, outputs: readonly Output[]): void {
    const { shelf } = place;
    for (const output of outputs) {
      for (const { object, line } of output.objects) {
        this.addObject(object, { path, line });
        if (place.root === undefined) this.added.push(object);
      }
      const first = output.objects[0]?.object;
      const held = output.listOf ?? (first && groupKindOf(first));
      if (shelf && held?.group === shelf.group && !this.names.has(`${shelf.plural}.${shelf.group}`))
        this.addKindNames({ ...held, plural: shelf.plural, namespaced: shelf.namespace !== '' });
      const kind = shelf && this.kindOn(shelf);
      this.proof.add(output, place, kind);
      if (shelf && kind && output.passedOver.length > 0) this.proof.withdraw(kind, shelf.namespace);
      for (const item of output.passedOver) this.passOver({ path, ...item });
    }
  }

  addDormant(shelf: Shelf, file: DormantFile): void {
    if (!this.kindOn(shelf))
      this.addKindNames({ ...file.kind, plural: shelf.plural, namespaced: shelf.namespace !== '' });
    const read = (): void => {
      file.read();
      this.proof.revise(this.store, file.kind, file.namespace);
      this.gaps();
    };
    this.dormant.push({ ...file, read });
  }

  addLog(file: LogFile, place: Place): void {
    this.logs.add(file);
    this.proof.addSweep(place);
  }

  addNote(path: string, note: Note): void {
    if (note.type === 'time') this.marks.push(note.mark);
    else if (note.type === 'alert') this.addObject(note.alert, undefined);
    else if (note.type === 'counted') this.proof.addCount(note.kind, note.count);
    else this.addFailure(path, note.shelf, note.error);
  }

  /** They make one gap, whose example is the first that may hide trouble. */
  passOver(item: PassedOver & { path: string }): void {
    this.passed.count += 1;
    if (!this.passed.example || (item.mayHideTrouble && !this.passed.example.mayHideTrouble))
      this.passed.example = item;
  }

  addGap(id: string, gap: Gap): void {
    if (this.reported.has(id)) return;
    this.reported.add(id);
    this.store.setGap(id, { ...gap, message: redactText(gap.message) });
  }

  /** Call once every file has been seen. */
  gaps(): readonly Gap[] {
    const { count, example } = this.passed;
    if (example) {
      const { path, line, what, mayHideTrouble } = example;
      const message = `Passed over ${count === 1 ? '1 item:' : `${count} items, such as`} ${what}, in ${path}${line ? ` (line ${line})` : ''}.`;
      this.addGap('passed-over', { reason: 'passed-over', message, path, line, hidesClusters: mayHideTrouble });
    }
    return this.store.gaps();
  }

  /** An object may come twice: in a list and alone, or from two images of a must-gather. The newer one stands. */
  addObject(object: KubeObject, origin: Origin | undefined): void {
    const known = this.store.resolve(refOf(object));
    if (!known || !(versionOf(known) >= versionOf(object))) this.store.put(object, origin);
  }

  addProblem(path: string, { shelf, log, notes }: Place, problem: Problem): void {
    const kind = shelf && this.kindOn(shelf);
    if (shelf && kind) this.proof.withdraw(kind, shelf.namespace, problem.reason === 'forbidden');
    const mayHideTrouble = !log && !notes && (!shelf || this.isDiagnosed(shelf));
    this.report(path, problem, mayHideTrouble && (problem.reason !== 'perhaps-cut' || problem.lacksStatus === true), {
      kind: kind?.kind,
      namespace: shelf?.namespace || undefined,
    });
  }

  /** Of several, the last stands. */
  stateTime(clock: Clock): void {
    if (!this.stated || clock.now > this.stated.now) this.stated = clock;
  }

  /** Call once every file has been seen. `now` is when the user says that the dump was taken. */
  async finish(now: number | undefined): Promise<Clock> {
    this.proof.applyTo(this.store);
    for (const file of this.dormant) this.store.addDormant(file);
    // A dormant file may hold a newer copy of an object that was read, and that one may be out of trouble.
    for (const kind of new Map(this.dormant.map((file) => [kindKey(file.kind), file.kind])).values())
      for (const object of this.store.mayBeInTrouble(kind)) if (isDeleting(object)) this.store.resolve(refOf(object));
    const { store: snapshot, stated, added } = this;
    const marks = [...this.marks, ...this.printed.enter(!this.isEmpty)];
    const ofLogs = (newest: number): Promise<TimeMark> => this.logs.timeMark(newest);
    const clock: Clock =
      now === undefined
        ? this.printed.clockFor(await clockOf({ snapshot, stated, added, marks, ofLogs }))
        : { now, source: 'given', basis: '--now' };
    this.logsEndBy = (now === undefined ? clock.now : (stated?.now ?? now)) || undefined;
    await this.logs.index(this.logsEndBy);
    const { logs, gaps } = this.printed.settle(clock);
    for (const log of logs) this.capturedLogs.set(log.path, log);
    for (const gap of gaps) this.addGap(`printed ${gap.reason}`, gap);
    return clock;
  }

  private nameCustomKinds(): void {
    for (const definition of this.store.list(CRD)) {
      const [group, kind, plural] = [['group'], ['names', 'kind'], ['names', 'plural']].map((path) =>
        textAt(definition.spec, ...path),
      );
      const shortNames = textsAt(definition.spec, 'names', 'shortNames');
      const namespaced = textAt(definition.spec, 'scope') !== 'Cluster';
      if (group && kind && plural) this.addKindNames({ group, kind, plural, shortNames, namespaced });
    }
    const named = new Set([...this.systemKinds, ...this.names.values()].map(kindKey));
    for (const kind of this.store.kinds().filter((each) => !named.has(kindKey(each)))) {
      this.addKindNames({
        ...kind,
        plural: pluralOf(kind.kind.toLowerCase()),
        namespaced: this.store.list(kind).some(namespaceOf),
      });
    }
  }

  /** A collector says that it could not list a kind. That hides nothing where the kind is not served or not diagnosed. */
  private addFailure(path: string, shelf: Shelf, error: string): void {
    const kind = this.kindOn(shelf);
    if (!kind) return;
    const isForbidden = /\bforbidden\b/i.test(error);
    this.proof.withdraw(kind, shelf.namespace, isForbidden);
    if (!this.isDiagnosed(shelf) || /could not find the requested resource|not found$/.test(error)) return;
    this.addGap(`${path} ${shelf.plural}`, {
      reason: isForbidden ? 'forbidden' : 'not-collected',
      message: `The collector could not list ${shelf.plural}: ${error.slice(0, 300).replace(/\.$/, '')}.`,
      kind: kind.kind,
      namespace: shelf.namespace || undefined,
      path,
      hidesClusters: true,
    });
  }

  private isDiagnosed(shelf: Shelf): boolean {
    return this.systemKinds.some(({ group, plural }) => group === shelf.group && plural === shelf.plural);
  }

  private kindOn({ group, plural, kind }: Shelf): GroupKind | undefined {
    if (kind) return { group, kind };
    const names =
      this.names.get(`${plural}.${group}`) ??
      this.systemKinds.find((kind) => kind.plural === plural && kind.group === group);
    return names && { group: names.group, kind: names.kind };
  }

  private report(
    path: string,
    problem: Problem,
    hidesClusters: boolean,
    about: { kind?: string; namespace?: string } = {},
  ): void {
    const { reason, detail, line } = problem;
    const message = `Cannot read ${line === undefined ? path : `all of ${path} (line ${line})`}: ${detail}.`;
    // One gap a file, at its first problem, and one for each limit that would have to be raised.
    const id = reason === 'over-limit' ? `${path} ${detail}` : path;
    this.addGap(id, { reason, message, ...about, path, line, hidesClusters });
  }
}
