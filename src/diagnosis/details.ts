// What is worked out only when a user opens an object or a finding.
import type { ExplainedCondition, FinalizerStatus, Moment, ObjectStatus } from '../model/diagnosis';
import { clip, named } from '../rules/fault';
import { deletingSince, finalizersOf, isDeleting, keyOf, namespaceOf, refOf, type KubeObject } from '../model/object';
import { refKey, type Ref } from '../model/ref';
import { conditionEvidence } from '../rules/message';
import type { Finding, Health } from '../model/report';
import type { Snapshot } from '../model/snapshot';
import { formatTime } from '../model/time';
import { isObscured } from './clusters';
import { remarksOn } from './complaints';
import { judge, toJudged } from './conditions';
import { NOISE, classify, soundsLikeError } from './error-class';
import { symptomText } from './finding';
import type { RecordingInquiry } from './inquiry';
import type { Result } from './search';

const NOTE_LENGTH = 160;
const MAX_MOMENTS = 80;

function conditionsOf(object: KubeObject, inquiry: RecordingInquiry): ExplainedCondition[] {
  const reported = judge(object, inquiry.rulebook.of(object)).map((verdict) => {
    const { healthy, meaning } = verdict.spec;
    return { ...toJudged(verdict), healthyStatus: healthy === 'any' ? undefined : healthy, meaning };
  });
  return [...reported, ...inquiry.rulebook.gather(object, (rules) => rules.computedConditions?.(object, inquiry))];
}

function finalizerStatus(
  object: KubeObject,
  name: string,
  blocked: boolean,
  inquiry: RecordingInquiry,
): FinalizerStatus {
  const spec = inquiry.finalizer(object, name);
  const controller = inquiry.controller(object, name);
  const [workload] = controller?.workloads ?? [];
  const [complaint] = isDeleting(object) ? inquiry.complaints(object) : [];
  return {
    name,
    blocked,
    duty: spec?.duty,
    leaks: spec?.leaks,
    controller: controller && { name: controller.name, ref: workload && refOf(workload), state: controller.state },
    lastError: complaint && clip(complaint.text, 4 * NOTE_LENGTH),
  };
}

function noteOn(object: KubeObject, findings: readonly Finding[], inquiry: RecordingInquiry): string | undefined {
  const key = keyOf(object);
  for (const { chain, severity, code, summary } of findings) {
    const index = severity === 'info' ? -1 : chain.findIndex((ref) => refKey(ref) === key);
    const cause = chain.at(-1);
    if (index < 0 || !cause) continue;
    if (index < chain.length - 1) return `blocked by ${cause.kind} ${cause.name}`;
    const [complaint] = inquiry.complaints(object);
    const told =
      summary
        .split(`${named(object)} `)
        .at(-1)
        ?.replace(/^.*?\. It /s, '') ?? summary;
    return clip(complaint?.code === code ? complaint.text : told.replace(/\.$/, ''), NOTE_LENGTH);
  }
  return symptomText(object, inquiry) ?? inquiry.pause(object)?.code;
}

export function statusOf(
  object: KubeObject,
  listed: Health | undefined,
  { stuck, findings }: Result,
  inquiry: RecordingInquiry,
): ObjectStatus {
  const { phase, since, symptoms } = inquiry.state(object);
  const isStuck = stuck.has(keyOf(object));
  const isBlamed = findings.some(({ cause, severity }) => severity !== 'info' && refKey(cause) === keyOf(object));
  const calm = isObscured(object, inquiry) ? 'unknown' : symptoms.length > 0 || isBlamed ? 'progressing' : 'healthy';
  const status = {
    ref: refOf(object),
    phase,
    health: listed ?? (symptoms.some(({ final }) => final) ? 'failed' : isStuck ? 'stuck' : calm),
    since: since === undefined ? undefined : formatTime(since),
    note: noteOn(object, findings, inquiry),
    conditions: conditionsOf(object, inquiry),
    finalizers: finalizersOf(object).map((name) =>
      finalizerStatus(object, name, isStuck && isDeleting(object), inquiry),
    ),
    steps: inquiry.rulebook.gather(object, (rules) => rules.steps?.(object, inquiry)),
  };
  return { ...status, needs: [...inquiry.reading.needs.values()] };
}

/** The way to each blocker first, then its members and what it owns. */
export function childrenOf(
  object: KubeObject,
  findings: readonly Finding[],
  snapshot: Snapshot,
  inquiry: RecordingInquiry,
): KubeObject[] {
  const { rulebook } = inquiry;
  const isThis = (ref: Ref | undefined): boolean => ref !== undefined && refKey(ref) === keyOf(object);
  const blockers = findings.flatMap(({ chain, cluster, severity }) => {
    const index = chain.findIndex(isThis);
    const next = index >= 0 || (isThis(cluster) && severity !== 'info') ? chain[index + 1] : undefined;
    return (next && snapshot.resolve(next)) ?? [];
  });
  const members = rulebook.ask(object, (rules) => rules.members?.(object, inquiry));
  const namespace = namespaceOf(object);
  const owned =
    members ??
    (namespace ? inquiry.seenIn(namespace) : []).filter(
      (other) => rulebook.of(other).standing !== 'data' && inquiry.parent(other) === object,
    );
  const above = inquiry.lineage(object);
  return [...new Set([...blockers, ...owned.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))])].filter(
    (child) => !above.includes(child),
  );
}

function momentsOf(object: KubeObject, inquiry: RecordingInquiry): Moment[] {
  const ref = refOf(object);
  const deleted = deletingSince(object);
  const changes = judge(object, inquiry.rulebook.of(object)).flatMap(({ condition, ok }): Moment[] =>
    condition.since === undefined || (ok && !/^(?:Ready|Available)$/.test(condition.type))
      ? []
      : [
          {
            time: formatTime(condition.since),
            type: 'condition',
            text: conditionEvidence(object, condition).text,
            ref,
          },
        ],
  );
  const said = remarksOn(object, inquiry, inquiry.rulebook).flatMap(({ text, isError, evidence }): Moment[] => {
    const { time, path, line, field } = evidence;
    if (!time || field || NOISE.test(text) || (path && !isError && !soundsLikeError(text) && !classify(text)))
      return [];
    return [
      path
        ? { time, type: 'log', text: evidence.text, ref, path, line }
        : { time, type: 'event', text: evidence.text, ref },
    ];
  });
  const deletion: Moment[] =
    deleted === undefined
      ? []
      : [{ time: formatTime(deleted), type: 'deletion', text: `${named(object)} was deleted`, ref }];
  return [...deletion, ...changes, ...said];
}

export function timelineOf(chain: readonly KubeObject[], inquiry: RecordingInquiry): Moment[] {
  return chain
    .flatMap((object) => momentsOf(object, inquiry))
    .toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))
    .slice(-MAX_MOMENTS);
}
