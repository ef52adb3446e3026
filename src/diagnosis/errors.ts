// What is said of an object, and which of it are errors.
import { deletingSince, isDeleting, type KubeObject } from '../model/object';
import { BASES, isAtLeast, type Basis } from '../rules/fault';
import type { Resolution } from '../rules/hooks';
import { conditionMessage, type Message, type ObjectError } from '../rules/message';
import { signatureOf, UNCLASSIFIED, type Classifier } from './classifier';
import { judge } from './conditions';
import { CATCHES_UP_IN, CLOCK_SKEW, currencyOf, hasPassed, isClearedBy, lastMoveOf } from './freshness';
import type { RecordingInquiry } from './inquiry';
import { logMessages } from './log-messages';

const MAX_ERRORS = 12;
const MAX_WAITS = 2;
const MAX_CLASSIFIED_LENGTH = 4000;

function conditionMessages(object: KubeObject, { rulebook }: RecordingInquiry): Message[] {
  const deleted = deletingSince(object);
  return judge(object, rulebook.of(object)).flatMap(({ condition, spec, ok, listed, index }): Message[] => {
    // What nobody listed may mean anything, so its words decide.
    const isDoubtful =
      !listed && condition.status !== spec.healthy && (spec.healthy !== 'any' || condition.status !== 'True');
    if (ok && !isDoubtful) return [];
    const { relayed, subject, code, decisive } = spec;
    const superseded = deleted !== undefined && (condition.since ?? deleted) < deleted - CLOCK_SKEW;
    const said = conditionMessage(object, condition, 'status', 'conditions', index);
    return [
      {
        ...said,
        relayed,
        subject,
        superseded,
        code: ok ? undefined : code,
        decisive: decisive && deleted === undefined,
      },
    ];
  });
}

export function messagesOn(object: KubeObject, inquiry: RecordingInquiry): Message[] {
  const { rules } = inquiry.rulebook.of(object);
  return [
    ...conditionMessages(object, inquiry),
    ...inquiry.rulebook.gather(object, (rules) => rules.messages?.(object, inquiry)),
    ...logMessages(object, inquiry),
  ].filter((said) => !rules.some((one) => one.isExpected?.(said, object, inquiry)));
}

/** Nothing, if it is no error. */
function classOf(
  said: Message,
  object: KubeObject,
  classifier: Classifier,
): Pick<ObjectError, 'code' | 'basis'> | undefined {
  const text = said.text.slice(0, MAX_CLASSIFIED_LENGTH);
  // A log moves on from a passing error. A condition that keeps one is all there is to go by.
  if (classifier.has('noise', text))
    return said.evidence.type === 'condition' && said.isError && !said.relayed
      ? { code: UNCLASSIFIED, basis: 'hint' }
      : undefined;
  const known = classifier.classify(text);
  if (!known && !said.isError && !said.decisive && !said.code && !classifier.soundsLikeError(text)) return undefined;
  const code = known?.code ?? said.code ?? (said.decisive ? 'invalid-configuration' : UNCLASSIFIED);
  if (said.decisive) return { code, basis: 'proven' };
  if (said.terminal) return { code, basis: 'specific' };
  const basis = known?.basis === 'unchanged' ? undefined : known?.basis;
  if (known?.vague && isDeleting(object) && classifier.has('expectedWhileDeleting', text))
    return { code, basis: 'symptom' };
  if (!basis && said.relayed) return { code, basis: 'symptom' };
  if ((!basis || known?.vague) && classifier.has('polling', text)) return { code, basis: 'hint' };
  return { code, basis: basis ?? (said.code ? 'specific' : said.isError && said.count !== 1 ? 'general' : 'hint') };
}

/** An error that may have passed is at most a hint. */
function aged(error: ObjectError): ObjectError {
  const basis: Basis = isAtLeast(error.basis, 'specific') ? 'hint' : 'symptom';
  return { ...error, basis, isOld: true };
}

function mostTellingFirst(a: ObjectError, b: ObjectError): number {
  const rank = ({ basis, isOld, relayed = false, code }: ObjectError): number[] => [
    BASES.indexOf(basis),
    Number(isOld),
    Number(relayed),
    Number(code === UNCLASSIFIED),
  ];
  const other = rank(b);
  return (
    rank(a)
      .map((value, index) => value - (other[index] ?? 0))
      .find(Boolean) ?? 0
  );
}

function resolutionOf(said: Message, object: KubeObject, inquiry: RecordingInquiry): Resolution | undefined {
  return inquiry.rulebook.ask(object, (rules) => rules.resolution?.(said, object, inquiry));
}

/** The same log has said something else of the object since then, so its controller has noticed. */
function hasGoneOn({ evidence, time = Infinity }: Message, at: number, all: readonly Message[]): boolean {
  return (
    evidence.type === 'log' &&
    all.some((other) => other.evidence.path === evidence.path && (other.time ?? 0) > Math.max(at, time) + CLOCK_SKEW)
  );
}

/** What has just ended of all that held the object up. Its controller is given one round of retries to notice. */
export function recentResolution(object: KubeObject, inquiry: RecordingInquiry): Resolution | undefined {
  return inquiry
    .messages(object)
    .flatMap((said, _, all) => {
      const resolution = resolutionOf(said, object, inquiry);
      const at = resolution && (resolution.at ?? said.time);
      const isNews = at !== undefined && !inquiry.hasLasted(at, CATCHES_UP_IN) && !hasGoneOn(said, at, all);
      return resolution && isNews ? [{ ...resolution, at }] : [];
    })
    .toSorted((a, b) => b.at - a.at)[0];
}

export function errorsOf(object: KubeObject, inquiry: RecordingInquiry): ObjectError[] {
  const moved = lastMoveOf(object, inquiry);
  const all = inquiry.messages(object).flatMap((said): ObjectError[] => {
    const currency = isClearedBy(moved, said) ? 'cleared' : currencyOf(said, object, inquiry);
    const found = currency === 'cleared' ? undefined : classOf(said, object, inquiry.rulebook.classifier);
    if (!found || resolutionOf(said, object, inquiry)) return [];
    const error = { ...said, ...found, isOld: false };
    return [currency === 'old' ? aged(error) : error];
  });
  const passed = new Set([...new Set(all.map(({ code }) => code))].filter((code) => hasPassed(code, all, inquiry)));
  const distinct = new Map<string, ObjectError>();
  for (const error of all
    .map((one) => (passed.has(one.code) ? aged(one) : one))
    .toSorted((a, b) => mostTellingFirst(a, b) || (b.time ?? Infinity) - (a.time ?? Infinity) || 0)) {
    const signature = `${error.evidence.type === 'log'}${signatureOf(error.text)}`;
    const first = distinct.get(signature);
    distinct.set(signature, first ? { ...first, count: first.count && first.count + (error.count ?? 1) } : error);
  }
  return [...distinct.values()]
    .toSorted((a, b) => mostTellingFirst(a, b) || (b.count ?? Infinity) - (a.count ?? Infinity) || 0)
    .slice(0, MAX_ERRORS);
}

export function loggedWaits(object: KubeObject, inquiry: RecordingInquiry): Message[] {
  return inquiry
    .messages(object)
    .filter(({ evidence, text }) => evidence.type === 'log' && inquiry.rulebook.classifier.has('waiting', text))
    .filter((said) => currencyOf(said, object, inquiry) !== 'cleared' && !resolutionOf(said, object, inquiry))
    .toSorted((a, b) => (b.time ?? 0) - (a.time ?? 0))
    .slice(0, MAX_WAITS);
}
