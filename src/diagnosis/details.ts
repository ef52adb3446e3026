// What is worked out only when a user opens an object or a finding.
import type { BareMoment, ExplainedCondition, FinalizerStatus, ObjectStatus } from '../model/diagnosis';
import { deletingSince, finalizersOf, isDeleting, keyOf, namespaceOf, refOf, type KubeObject } from '../model/object';
import { refKey, type Ref } from '../model/ref';
import type { BareFinding, Health } from '../model/report';
import type { Snapshot } from '../model/snapshot';
import { formatTime } from '../model/time';
import { named, observed } from '../rules/fault';
import { conditionEvidence } from '../rules/message';
import { isObscured } from './clusters';
import { isSummary, judge, toJudged } from './conditions';
import { symptomText } from './finding';
import type { RecordingInquiry } from './inquiry';
import type { Result } from './search';

const MAX_MOMENTS = 80;

function conditionsOf(object: KubeObject, inquiry: RecordingInquiry): ExplainedCondition[] {
  const reported = judge(object, inquiry.rulebook.of(object)).map((check) => {
    const { healthy, meaning } = check.spec;
    return { ...toJudged(check), healthyStatus: healthy === 'any' ? undefined : healthy, meaning };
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
  const [error] = isDeleting(object) ? inquiry.errors(object) : [];
  return {
    name,
    blocked,
    duty: spec?.duty,
    leaks: spec?.leaks,
    controller: controller && { name: controller.name, ref: workload && refOf(workload), state: controller.state },
    lastError: error?.text,
  };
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
    note: symptomText(object, inquiry) ?? inquiry.pause(object)?.code,
    conditions: conditionsOf(object, inquiry),
    finalizers: finalizersOf(object).map((name) =>
      finalizerStatus(object, name, isStuck && isDeleting(object), inquiry),
    ),
    steps: inquiry.rulebook.gather(object, (rules) => rules.steps?.(object, inquiry)),
  };
  return { ...status, needs: [...inquiry.dependencies.needs.values()] };
}

/** The way to each blocker first, then its members and what it owns. */
export function childrenOf(
  object: KubeObject,
  findings: readonly BareFinding[],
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
  const members = inquiry.members(object);
  const namespace = namespaceOf(object);
  const owned =
    members.length > 0
      ? members
      : (namespace ? inquiry.seenIn(namespace) : []).filter(
          (other) => rulebook.of(other).role !== 'data' && inquiry.parent(other) === object,
        );
  const above = inquiry.lineage(object);
  return [...new Set([...blockers, ...owned.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))])].filter(
    (child) => !above.includes(child),
  );
}

function momentsOf(object: KubeObject, inquiry: RecordingInquiry): BareMoment[] {
  const { classifier } = inquiry.rulebook;
  const deleted = deletingSince(object);
  const changes = judge(object, inquiry.rulebook.of(object))
    .filter(({ condition, ok }) => !ok || isSummary(condition))
    .map(({ condition }) => conditionEvidence(object, condition));
  const said = inquiry
    .messages(object)
    .filter(({ text, isError, evidence: { type } }) => {
      const isNotable =
        type === 'event' ||
        (type === 'log' && (isError || classifier.soundsLikeError(text) || classifier.classify(text)));
      return isNotable && !classifier.has('noise', text);
    })
    .map(({ evidence }) => evidence);
  const deletion =
    deleted === undefined ? [] : [{ ...observed(object, `${named(object)} was deleted`), time: formatTime(deleted) }];
  return [...deletion, ...changes, ...said].flatMap((fact) =>
    fact.time ? { time: fact.time, ref: refOf(object), fact } : [],
  );
}

export function timelineOf(chain: readonly KubeObject[], inquiry: RecordingInquiry): BareMoment[] {
  return chain
    .flatMap((object) => momentsOf(object, inquiry))
    .toSorted((a, b) => Date.parse(a.time) - Date.parse(b.time))
    .slice(-MAX_MOMENTS);
}
