import { finalizersOf, isDeleting, keyOf, namespaceOf, type KubeObject } from '../model/object';
import type { Fact } from '../model/report';
import { MINUTE } from '../model/time';
import { isAtLeast, named, type Fault, type Link, type LinkOrFault } from '../rules/fault';
import type { Resolution } from '../rules/hooks';
import { conditionEvidence, type ObjectError } from '../rules/message';
import { signatureOf, UNCLASSIFIED } from './classifier';
import { judge } from './conditions';
import { recentResolution } from './errors';
import { currencyOf, lastMoveOf } from './freshness';
import type { RecordingInquiry } from './inquiry';
import type { Unread } from './unread';
import { pauseCauses } from './pauses';
import { renewsDates, startOf, troubledSince } from './state';
import { crossingAt, faultsBeyond, type Crossing } from './trails';

/** One troubled object, looked at closely. */
export interface Inspection {
  links: readonly Link[];
  faults: readonly Fault[];
  errors: readonly ObjectError[];
  /** Its conditions that are not well, and the last word on it in a log. */
  context: readonly Fact[];
  /** The message of a condition that is its own. */
  says: string | undefined;
  /** When it last got past a step of its work. */
  moved: number | undefined;
  /** What held it up has just ended. */
  resolution: Resolution | undefined;
  unread: readonly Unread[];
  /** It waits on something inside a guest. */
  crossing?: Crossing;
}

export type Look = (object: KubeObject) => Inspection;

const QUOTED_EVIDENCE = 3;
const OFTEN = 5;
/** Once an Event has been sent 25 times, a controller's client lets one through in this time. */
const EVENTS_LAG = 5 * MINUTE;

function firstOfEachClass(errors: readonly ObjectError[]): ObjectError[] {
  return errors.filter(({ code }, index) => errors.findIndex((other) => other.code === code) === index);
}

function errorFault(object: KubeObject, error: ObjectError, inquiry: RecordingInquiry): Fault {
  const { code, basis, text, decisive, relayed, subject } = error;
  const { rulebook } = inquiry;
  const { settlesIn, shared } = rulebook.classifier.classify(text) ?? {};
  const finalizers = isDeleting(object) ? finalizersOf(object) : [];
  const held = finalizers.length > 0 ? `keeps its finalizer ${finalizers.join(' and ')} because of` : 'is held up by';
  const cluster = inquiry.clusterOf(object);
  const scope = cluster ? keyOf(cluster) : (namespaceOf(object) ?? keyOf(object));
  // One of each other class too, so that a lesser error does not go unseen.
  const others = inquiry.errors(object).filter((other) => other !== error);
  const shown = new Set([
    error,
    ...others.slice(0, 1),
    ...firstOfEachClass(others).filter((other) => other.code !== code),
    ...others,
  ]);
  return {
    code,
    cause: object,
    basis,
    text: `${named(object)} ${held} ${rulebook.code(code)?.noun ?? 'an error'}${subject ? ` in ${subject}` : ''}`,
    quote: text,
    evidence: [...shown].slice(0, QUOTED_EVIDENCE).map(({ evidence }) => evidence),
    key: shared && !relayed ? `${code}/${signatureOf(text)}` : `${code}/${scope}/${signatureOf(text)}`,
    settlesIn,
    mayEcho: !decisive,
  };
}

/** When Events began to repeat an error, if they did so up to its latest try. */
function recurringSince({ text }: ObjectError, object: KubeObject, inquiry: RecordingInquiry): number | undefined {
  const latestTry = troubledSince(object, inquiry.state(object)) ?? Infinity;
  const firsts = inquiry
    .messages(object)
    .filter(
      (said) => said.evidence.type === 'event' && (said.count ?? 1) > 1 && (said.time ?? 0) >= latestTry - EVENTS_LAG,
    )
    .flatMap((said) => (text.includes(said.text.trim()) ? (said.since ?? []) : []));
  return firsts.length > 0 ? Math.min(...firsts) : undefined;
}

/** A rollout that is an hour old may have met its first error a minute ago. */
function onsetOf(error: ObjectError, object: KubeObject, inquiry: RecordingInquiry): number | undefined {
  const { code, basis } = error;
  const recurring = renewsDates(object, inquiry.rulebook) ? recurringSince(error, object, inquiry) : undefined;
  if (recurring !== undefined) return recurring;
  const alike = inquiry.errors(object).filter((other) => other.code === code);
  if (!inquiry.isTroubled(object) || alike.some(({ since, count = 0 }) => since === undefined || count >= OFTEN))
    return undefined;
  // Logs are cut, and some controllers renew a condition's date at every try. So an error that is clear, or repeats,
  // is taken to be as old as the object's being unwell.
  const isLasting = isAtLeast(basis, 'specific') || isDeleting(object) || alike.some(({ count = 0 }) => count > 1);
  const unwell = isLasting ? inquiry.state(object).symptoms.filter(({ busy }) => !busy) : [];
  const onset = Math.min(
    ...alike.map(({ since = Infinity }) => since),
    ...unwell.map((symptom) => startOf(symptom, object) ?? Infinity),
  );
  return Math.max(onset, troubledSince(object, inquiry.state(object)) ?? -Infinity);
}

/** What it says that is no error. Where there is none, this is the best there is to go by. */
function contextOf(object: KubeObject, inquiry: RecordingInquiry): Pick<Inspection, 'context' | 'says'> {
  const { classifier } = inquiry.rulebook;
  const bad = judge(object, inquiry.rulebook.of(object))
    .filter(({ ok, condition }) => !ok && condition.message && !classifier.has('noise', condition.message))
    .toSorted(
      (a, b) =>
        Number(a.spec.relayed ?? 0) - Number(b.spec.relayed ?? 0) ||
        (b.condition.since ?? 0) - (a.condition.since ?? 0),
    );
  const logged = inquiry
    .messages(object)
    .filter(
      ({ evidence, text }) =>
        evidence.type === 'log' && !classifier.has('noise', text) && !classifier.has('routine', text),
    )
    .filter((said) => currencyOf(said, object, inquiry) !== 'cleared')
    .toSorted((a, b) => (b.time ?? 0) - (a.time ?? 0));
  const conditions = bad.map(({ condition, index }) =>
    conditionEvidence(object, condition, 'status', 'conditions', index),
  );
  return {
    context: [
      ...conditions.slice(0, 1),
      ...logged.slice(0, 1).map(({ evidence }) => evidence),
      ...conditions.slice(1, 3),
    ],
    says: bad.find(({ spec }) => !spec.relayed)?.condition.message,
  };
}

function linksAmong(causes: readonly LinkOrFault[], object: KubeObject, inquiry: RecordingInquiry): Link[] {
  return causes
    .filter((cause) => 'to' in cause)
    .filter(({ to, awaited }) => to !== object && (awaited || (inquiry.isTroubled(to) && !inquiry.isExcused(to))));
}

/** Of an object of which nothing is known here but these causes. */
export function inspectionOf(
  object: KubeObject,
  causes: readonly LinkOrFault[],
  inquiry: RecordingInquiry,
): Inspection {
  return {
    links: linksAmong(causes, object, inquiry),
    faults: causes.filter((cause) => 'code' in cause),
    errors: [],
    context: [],
    says: undefined,
    moved: undefined,
    resolution: undefined,
    unread: [...inquiry.dependencies.unread.values()],
  };
}

export function inspect(object: KubeObject, inquiry: RecordingInquiry): Inspection {
  const { rulebook } = inquiry;
  const crossing = crossingAt(object, inquiry);
  const errors = inquiry.errors(object);
  const dated = (error: ObjectError, causes: readonly LinkOrFault[]): LinkOrFault[] =>
    causes.map((cause) => ('code' in cause ? { ...cause, since: onsetOf(error, object, inquiry) } : cause));
  // Of two faults that rank alike the earlier wins, so what an error was traced to stands before what only shows it.
  const causes = [
    ...pauseCauses(object, inquiry),
    ...errors.flatMap((error) =>
      dated(
        error,
        rulebook.gather(object, (rules) => rules.interpret?.(error, object, inquiry)),
      ),
    ),
    ...rulebook.gather(object, (rules) => rules.inspect?.(object, inquiry)),
    ...faultsBeyond(crossing),
  ];
  const links = linksAmong(causes, object, inquiry);
  const quotes = firstOfEachClass(errors)
    // A vague word about another object counts only if that object is not there to ask.
    .filter(({ relayed, code }) => !relayed || code !== UNCLASSIFIED || links.length === 0)
    .flatMap((error) => dated(error, [errorFault(object, error, inquiry)]));
  // What could not be read may hold a milder way out.
  const cautious = (fault: Fault): Fault =>
    inquiry.dependencies.wasHindered
      ? { ...fault, remedies: fault.remedies?.filter(({ lastResort }) => !lastResort) }
      : fault;
  return {
    links,
    faults: [...causes, ...quotes].filter((cause) => 'code' in cause).map(cautious),
    errors,
    ...contextOf(object, inquiry),
    moved: lastMoveOf(object, inquiry),
    resolution: recentResolution(object, inquiry),
    crossing,
    unread: [...inquiry.dependencies.unread.values()],
  };
}

export function remembering(look: Look): Look {
  const looked = new Map<KubeObject, Inspection>();
  return (object) => {
    const inspection = looked.get(object) ?? look(object);
    looked.set(object, inspection);
    return inspection;
  };
}
