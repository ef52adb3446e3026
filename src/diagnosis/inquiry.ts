import type { ContainerLog } from '../model/log';
import { keyOf, namespaceOf, type KubeObject } from '../model/object';
import { groupKindOf, kindKey, type GroupKind } from '../model/ref';
import type { Change, Snapshot } from '../model/snapshot';
import { hasFieldValue, needKey, type FieldValue, type Need } from '../model/source';
import { formatAge, HOUR, MINUTE, SECOND } from '../model/time';
import type { GuestAnswer, GuestAnswers } from '../rules/guest';
import type { Pause, State } from '../rules/hooks';
import type { Controller, Index, Inquiry } from '../rules/inquiry';
import type { Message, ObjectError } from '../rules/message';
import { finalizerSpec, pluralOf, type FinalizerSpec } from '../rules/pack';
import { errorsOf, loggedWaits, messagesOn } from './errors';
import { Indexes, keysIn } from './indexes';
import { LogIndex } from './log-index';
import { CELL, cellsOf, Dependencies } from './memo';
import type { Rulebook } from './rulebook';
import { stateOf } from './state';

const MAX_ANCESTORS = 12;

interface SharedAnswer<Value = unknown> {
  value: Value;
  dependencies: Dependencies;
}

/** What every inquiry of one diagnoser shares. */
export class SearchContext {
  readonly indexes: Indexes;
  readonly logIndex: LogIndex;
  guestAnswers: GuestAnswers = new Map();
  private readonly states = new WeakMap<KubeObject, State>();
  private answers = { revision: -1, now: 0, byQuestion: new Map<unknown, Map<unknown, SharedAnswer>>() };

  constructor(
    readonly rulebook: Rulebook,
    readonly snapshot: Snapshot,
    public now: number,
    /** `now` is only a lower bound. */
    readonly isTimeGuessed: boolean,
  ) {
    this.indexes = new Indexes(snapshot);
    this.logIndex = new LogIndex(snapshot);
  }

  /** Brings the indexes up to date, and gives every cell that the changes touch. */
  apply(changes: readonly Change[]): Set<string> {
    return new Set(
      changes.flatMap((change) => [...cellsOf(change), ...this.indexes.apply(change), ...this.logIndex.apply(change)]),
    );
  }

  /** Gives the cells of the answers that differ from the last ones. */
  takeGuestAnswers(answers: GuestAnswers): string[] {
    const earlier = this.guestAnswers;
    this.guestAnswers = answers;
    const differs = (key: string): boolean => JSON.stringify(answers.get(key)) !== JSON.stringify(earlier.get(key));
    return answers === earlier
      ? []
      : [...new Set([...answers.keys(), ...earlier.keys()])].filter(differs).map(CELL.guest);
  }

  state(object: KubeObject): State {
    let state = this.states.get(object);
    if (!state) this.states.set(object, (state = stateOf(object, this.rulebook)));
    return state;
  }

  /** Thousands of siblings ask the same of their parents and their namespace. It is answered once, until anything changes. */
  shared<Value>(
    question: unknown,
    subject: unknown,
    compute: (inquiry: RecordingInquiry) => Value,
  ): SharedAnswer<Value> {
    const [revision, now] = [this.snapshot.revision(), this.now];
    if (revision !== this.answers.revision || now !== this.answers.now)
      this.answers = { revision, now, byQuestion: new Map() };
    let bySubject = this.answers.byQuestion.get(question);
    if (!bySubject) this.answers.byQuestion.set(question, (bySubject = new Map()));
    let answer = bySubject.get(subject);
    if (!answer) {
      const inquiry = this.inquire();
      bySubject.set(subject, (answer = { value: compute(inquiry), dependencies: inquiry.dependencies }));
    }
    // Each question has one way to be answered.
    return answer as SharedAnswer<Value>;
  }

  inquire(dependencies = new Dependencies()): RecordingInquiry {
    return new RecordingInquiry(this, dependencies);
  }
}

export class RecordingInquiry implements Inquiry {
  readonly rulebook: Rulebook;
  readonly isTimeGuessed: boolean;
  private readonly snapshot: Snapshot;
  private readonly messagesByObject = new Map<KubeObject, readonly Message[]>();
  private readonly errorsByObject = new Map<KubeObject, readonly ObjectError[]>();
  private readonly controllers = new Map<KubeObject, Map<string | undefined, Controller | undefined>>();

  constructor(
    private readonly context: SearchContext,
    readonly dependencies: Dependencies,
  ) {
    this.rulebook = context.rulebook;
    this.isTimeGuessed = context.isTimeGuessed;
    this.snapshot = context.snapshot;
  }

  get(kind: GroupKind, namespace: string | undefined, name: string | undefined): KubeObject | undefined {
    if (!name) return undefined;
    const { spec, role } = this.rulebook.ofKind(kind);
    const where = spec?.namespaced === false ? undefined : namespace;
    // Siblings are mostly wanted together, and one list is cheaper than many gets. Data is never listed.
    this.ask(kind, where, role === 'data' || where === undefined ? name : undefined);
    // Nothing says whether an unknown kind is namespaced.
    return this.seenOne(kind, where, name) ?? (spec ? undefined : this.seenOne(kind, undefined, name));
  }

  list(kind: GroupKind, namespace?: string): readonly KubeObject[] {
    this.ask(kind, namespace);
    return this.seen(kind, namespace);
  }

  having(kind: GroupKind, field: FieldValue['field'], value: string): readonly KubeObject[] {
    const having = { field, value };
    this.need({ type: 'objects', kind: { group: kind.group, kind: kind.kind }, having });
    if (this.isHidden(kind)) this.noteUnread(kind);
    return this.seen(kind).filter((object) => hasFieldValue(object, having));
  }

  resources(group: string, plural: string, namespace?: string, name?: string): readonly KubeObject[] {
    const known = this.rulebook.kinds.find((kind) => kind.group === group && kind.plural === plural);
    if (known) return name ? [this.get(known, namespace, name) ?? []].flat() : this.list(known, namespace);
    this.need({ type: 'resource', group, plural, namespace });
    this.dependencies.cells.add(CELL.group(group, namespace));
    return this.snapshot
      .kinds()
      .filter(
        (kind) =>
          kind.group === group &&
          [pluralOf(kind.kind), `${kind.kind.toLowerCase()}s`, kind.kind.toLowerCase()].includes(plural),
      )
      .flatMap((kind) => this.snapshot.list(kind, namespace))
      .filter((object) => !name || object.metadata.name === name);
  }

  logs(pod: KubeObject): readonly ContainerLog[] {
    const namespace = namespaceOf(pod) ?? '';
    this.need({ type: 'logs', namespace, pod: pod.metadata.name });
    this.dependencies.cells.add(CELL.logs(namespace));
    const logs = this.snapshot.logs(namespace, pod.metadata.name);
    if (logs.length === 0) this.dependencies.unread.set(keyOf(pod), { pod: `${namespace}/${pod.metadata.name}` });
    return logs;
  }

  lookUp(index: Index, namespace: string | undefined, key: string): KubeObject[] {
    const { kind, name } = index;
    const where = namespace ?? '';
    if (kind) this.ask(kind, namespace);
    let found = this.context.indexes.find(index, where, key);
    if (found) this.dependencies.cells.add(CELL.indexed(name, where, key));
    else {
      if (!kind) this.dependencies.cells.add(CELL.namespace(where));
      const objects = kind ? this.seen(kind, where) : this.snapshot.mayBeInTroubleIn(where);
      found = objects.filter((one) => keysIn(index, one).includes(key));
    }
    return found.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  }

  seenOne(kind: GroupKind, namespace: string | undefined, name: string | undefined): KubeObject | undefined {
    if (!name) return undefined;
    this.dependencies.cells.add(CELL.object(kind, namespace, name));
    return this.snapshot.get(kind, namespace, name);
  }

  seen(kind: GroupKind, namespace?: string): readonly KubeObject[] {
    this.dependencies.cells.add(CELL.list(kind, namespace));
    return this.snapshot.list(kind, namespace);
  }

  seenIn(namespace: string): readonly KubeObject[] {
    this.dependencies.cells.add(CELL.namespace(namespace));
    return this.snapshot.inNamespace(namespace);
  }

  seenLogs(name: string): readonly ContainerLog[] {
    this.dependencies.cells.add(CELL.logsNaming(name)).add(CELL.logs(''));
    return [...this.context.logIndex.naming(name), ...this.snapshot.logs('')];
  }

  isComplete(kind: GroupKind, namespace?: string): boolean {
    this.dependencies.cells.add(CELL.coverage(kind)).add(CELL.coverage(kind, namespace));
    return this.snapshot.coverage(kind, namespace) === 'complete';
  }

  /** Asked for and refused, or no longer current. A dump that simply lacks the kind is not that. */
  isHidden(kind: GroupKind, namespace?: string): boolean {
    return !this.isComplete(kind, namespace) && this.snapshot.coverage(kind, namespace) !== 'not-collected';
  }

  isAbsent(kind: GroupKind, namespace: string | undefined, name: string): boolean {
    if (this.get(kind, namespace, name)) return false;
    const where = this.isClusterScoped(kind) ? undefined : namespace;
    this.isComplete(kind, where);
    return this.snapshot.coverage(kind, where, name) === 'complete';
  }

  guestAnswer(objectKey: string): GuestAnswer | undefined {
    this.dependencies.cells.add(CELL.guest(objectKey));
    return this.context.guestAnswers.get(objectKey);
  }

  couldNotCheck(what: string): void {
    this.dependencies.unread.set(what, { check: what });
  }

  hasLasted(since: number | undefined, duration: number): boolean {
    if (since === undefined) return false;
    if (this.context.now >= since + duration) return true;
    this.dependencies.until = Math.min(this.dependencies.until, since + duration);
    return false;
  }

  age(since: number): string {
    const age = Math.max(0, this.context.now - since);
    const unit = age < 2 * MINUTE ? SECOND : age < 2 * HOUR ? MINUTE : HOUR;
    this.hasLasted(since, (Math.floor(age / unit) + 1) * unit);
    return `${this.isTimeGuessed ? 'at least ' : ''}${formatAge(age)}`;
  }

  limit(object: KubeObject, name: string): number {
    return this.rulebook.of(object).limit(name);
  }

  isClusterScoped(kind: GroupKind): boolean {
    return this.rulebook.ofKind(kind).spec?.namespaced === false;
  }

  state(object: KubeObject): State {
    return this.context.state(object);
  }

  isTroubled(object: KubeObject): boolean {
    return this.state(object).symptoms.length > 0;
  }

  pause(object: KubeObject): Pause | undefined {
    const pause = this.rulebook.ask(object, (rules) => rules.pause?.(object));
    return this.hasLasted(pause?.until, 0) ? undefined : pause;
  }

  messages(object: KubeObject): readonly Message[] {
    const messages = this.messagesByObject.get(object) ?? messagesOn(object, this);
    this.messagesByObject.set(object, messages);
    return messages;
  }

  errors(object: KubeObject): readonly ObjectError[] {
    const errors = this.errorsByObject.get(object) ?? errorsOf(object, this);
    this.errorsByObject.set(object, errors);
    return errors;
  }

  waitsOf(object: KubeObject): readonly Message[] {
    return loggedWaits(object, this);
  }

  controller(object: KubeObject, finalizer?: string): Controller | undefined {
    const known = this.controllers.get(object) ?? new Map<string | undefined, Controller | undefined>();
    this.controllers.set(object, known);
    if (!known.has(finalizer)) {
      const name = finalizer === undefined ? undefined : this.finalizer(object, finalizer)?.releasedBy;
      const elsewhere: Controller | undefined = name ? { name, workloads: [], pods: [], state: 'unknown' } : undefined;
      known.set(
        finalizer,
        elsewhere ?? this.rulebook.ask(object, (rules) => rules.controller?.(object, this, finalizer)),
      );
    }
    return known.get(finalizer);
  }

  finalizer(object: KubeObject, name: string): FinalizerSpec | undefined {
    return finalizerSpec(this.rulebook.packs, groupKindOf(object), name);
  }

  members(object: KubeObject): readonly KubeObject[] {
    return this.rulebook.gather(object, (rules) => rules.members?.(object, this));
  }

  parent(object: KubeObject): KubeObject | undefined {
    return this.shared('parent', object, (inquiry) =>
      this.rulebook.ask(object, (rules) => rules.parent?.(object, inquiry)),
    );
  }

  /** The object itself, then its parent, and so on up. */
  lineage(object: KubeObject): readonly KubeObject[] {
    return this.shared('lineage', object, (inquiry) => {
      const line: KubeObject[] = [];
      let next: KubeObject | undefined = object;
      for (; next && !line.includes(next) && line.length < MAX_ANCESTORS; next = inquiry.parent(next)) line.push(next);
      return line;
    });
  }

  clusterOf(object: KubeObject): KubeObject | undefined {
    return this.lineage(object).findLast((ancestor) => this.rulebook.of(ancestor).spec?.isCluster);
  }

  isExcused(object: KubeObject): boolean {
    return this.shared('excused', object, (inquiry) =>
      inquiry
        .lineage(object)
        .some((ancestor) => this.rulebook.of(ancestor).rules.some((rules) => rules.isExcused?.(ancestor, inquiry))),
    );
  }

  private shared<Value>(question: unknown, subject: unknown, compute: (inquiry: RecordingInquiry) => Value): Value {
    const { value, dependencies } = this.context.shared(question, subject, compute);
    this.dependencies.include(dependencies);
    return value;
  }

  private ask(kind: GroupKind, namespace?: string, name?: string): void {
    if (name) this.request(kind, namespace, name);
    else this.shared(this.rulebook.ofKind(kind), namespace, (inquiry) => inquiry.request(kind, namespace));
  }

  private request(kind: GroupKind, namespace?: string, name?: string): void {
    const { spec } = this.rulebook.ofKind(kind);
    // With partial rights, a watched kind may be readable only one namespace at a time.
    if (!spec?.watched || !this.isComplete(kind))
      this.need({ type: 'objects', kind: { group: kind.group, kind: kind.kind }, namespace, name });
    const isUnread =
      this.isHidden(kind, namespace) ||
      (!name && !this.isComplete(kind, namespace) && this.seen(kind, namespace).length === 0);
    if (isUnread) this.noteUnread(kind, namespace);
  }

  private noteUnread(kind: GroupKind, namespace?: string): void {
    this.dependencies.wasHindered ||= this.isHidden(kind, namespace);
    const why = this.snapshot.coverage(kind, namespace).replace('-', ' ');
    this.dependencies.unread.set(`${kindKey(kind)} ${namespace}`, { kind: kind.kind, namespace, why });
  }

  private need(need: Need): void {
    this.dependencies.needs.set(needKey(need), need);
  }
}
