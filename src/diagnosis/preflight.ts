// All that would hold a deletion or an upgrade, before it begins.
import type { Preflight } from '../model/diagnosis';
import { createdAt, finalizersOf, isDeleting, keyOf, namespaceOf, refOf, type KubeObject } from '../model/object';
import type { BareFinding, Gap, Operation } from '../model/report';
import { formatTime, HOUR, MINUTE } from '../model/time';
import { isAtLeast, linksTo, named, type Fault, type Link, type LinkOrFault } from '../rules/fault';
import type { Scope } from '../rules/hooks';
import { BY_OWNER } from '../rules/inquiry';
import { chainOf, faultKey, fromAudit, isOverdue, type Explanation } from './explanation';
import { symptomText, toFinding } from './finding';
import type { RecordingInquiry, SearchContext } from './inquiry';
import type { Look } from './inspection';
import { pauseCauses } from './pauses';
import { Question } from './question';
import { isConvincing } from './ranking';
import { notCheckedLines } from './unread';
import { walk } from './walk';

function touchedBy(target: KubeObject, operation: Operation, inquiry: RecordingInquiry): Set<KubeObject> {
  const { rulebook } = inquiry;
  const touched = new Set([target]);
  for (const object of touched) {
    const under = [
      ...inquiry.members(object),
      ...inquiry
        .lookUp(BY_OWNER, namespaceOf(object), object.metadata.name)
        .filter((other) => inquiry.parent(other) === object),
      ...(operation === 'delete' ? rulebook.gather(object, (rules) => rules.takesAlong?.(object, inquiry)) : []),
    ];
    for (const other of under)
      if (operation === 'delete' || /lifecycle|supporting/.test(rulebook.of(other).role)) touched.add(other);
  }
  return touched;
}

/** Some controllers ignore a pause once the object is deleting, and then lift what they had paused elsewhere. */
function pausesBeforeDelete(object: KubeObject, { target }: Scope, inquiry: RecordingInquiry): LinkOrFault[] {
  const deleted = { ...object, metadata: { ...object.metadata, deletionTimestamp: formatTime(0) } };
  const isHeld = finalizersOf(object).length > 0 && inquiry.pause(deleted)?.code === 'paused';
  const isLifted = namespaceOf(object) !== namespaceOf(target) && inquiry.rulebook.of(target).spec?.isCluster;
  return isHeld && !isLifted ? pauseCauses(object, inquiry) : [];
}

function leadsFrom(object: KubeObject, operation: Operation, scope: Scope, inquiry: RecordingInquiry): LinkOrFault[] {
  const { rulebook } = inquiry;
  if (operation === 'delete')
    return [
      ...pausesBeforeDelete(object, scope, inquiry),
      ...rulebook.gather(object, (rules) => rules.beforeDelete?.(object, inquiry, scope)),
    ];
  return [
    ...pauseCauses(object, inquiry),
    ...rulebook.gather(object, (rules) => rules.beforeUpgrade?.(object, inquiry, scope)),
    ...linksTo(inquiry.isTroubled(object) && !inquiry.isExcused(object) ? [object] : [], 'certain'),
  ];
}

/** What is new fails for a while as it starts, and a set repeats each stumble of its members. */
function isFailing(object: KubeObject, inquiry: RecordingInquiry): boolean {
  const isSettled =
    inquiry.hasLasted(createdAt(object), HOUR) &&
    !inquiry.members(object).some((member) => inquiry.rulebook.of(member).role === 'lifecycle');
  return inquiry
    .state(object)
    .symptoms.some(({ failure, since }) => failure && (isSettled || inquiry.hasLasted(since, 20 * MINUTE)));
}

/**
 * Why an object that the operation needs is in trouble. Work that is in time is in nobody's way, and while the target
 * is at work (`isBusy`), nor is a failure that may be part of that. Behind a link in doubt, only a clear cause counts.
 */
function causeBehind(
  { to, certainty, via = [] }: Link,
  isBusy: boolean,
  look: Look,
  inquiry: RecordingInquiry,
): Fault[] {
  const hasFailed = !isBusy && isFailing(to, inquiry);
  const [best] = walk(to, look, inquiry, hasFailed || inquiry.pause(to) !== undefined).candidates;
  if (best.fault.severity === 'info') return [];
  if (isConvincing(best) && (certainty === 'certain' || isAtLeast(best.basis, 'specific')))
    return [{ ...best.fault, via: [...via, ...chainOf(best)] }];
  if (certainty !== 'certain' || !(hasFailed || (!isBusy && isOverdue(to, inquiry)))) return [];
  const { says, context } = look(to);
  const key = `not-healthy/${keyOf(best.fault.cause)}`;
  const text = `${named(to)} ${symptomText(to, inquiry)}`;
  return [{ code: 'not-healthy', cause: to, via, basis: 'symptom', key, text, quote: says, evidence: context }];
}

function gapsOf({ dependencies }: RecordingInquiry): Gap[] {
  return notCheckedLines([...dependencies.unread.values()].filter((one) => !('pod' in one))).map((what) => ({
    reason: 'not-checked',
    message: `Not checked: ${what}.`,
    hidesClusters: true,
  }));
}

export function preflight(target: KubeObject, operation: Operation, context: SearchContext): Preflight<BareFinding> {
  const question = new Question(context);
  // What the checks cannot read is a gap. What a search behind them cannot read is only noted in its finding.
  const [checking, searching] = [question.inquire(), question.inquire()];
  const { look } = question;
  const scope = { target, objects: touchedBy(target, operation, searching) };
  for (const [kind, namespace] of searching.rulebook.gather(target, (rules) => rules.vitalKinds?.(target)))
    checking.list(kind, namespace);
  const isBusy = searching.state(target).symptoms.some(({ busy }) => busy);
  const behind = new Map<KubeObject, Fault[]>();
  const follow = (link: Link): Fault[] => {
    if (!link.awaited && !searching.isTroubled(link.to)) return [];
    const faults = behind.get(link.to) ?? causeBehind(link, isBusy, look, searching);
    if (link.certainty === 'certain') behind.set(link.to, faults);
    return faults;
  };
  const cluster = searching.clusterOf(target);
  const groups = new Map<string, Explanation[]>();
  for (const object of scope.objects)
    for (const lead of leadsFrom(object, operation, scope, checking))
      for (const fault of 'to' in lead ? follow(lead) : [lead]) {
        const severity = fault.severity === 'warning' ? 'warning' : 'error';
        const held = fromAudit(object, cluster, { ...fault, severity });
        const key = faultKey(fault);
        if (!groups.get(key)?.push(held)) groups.set(key, [{ ...held, chain: [...new Set([target, ...held.chain])] }]);
      }
  const findings = [...groups.values()]
    .flatMap(([head, ...others]) => (head ? toFinding({ head, members: [head, ...others] }, look, searching) : []))
    // A finalizer that holds nothing yet is not to be abandoned.
    .map((finding) => ({ ...finding, remedies: finding.remedies.filter(({ lastResort }) => !lastResort) }))
    .toSorted((a, b) => a.severity.localeCompare(b.severity));
  const going = operation === 'delete' ? [...scope.objects] : [];
  const used = going.flatMap((object) =>
    searching.rulebook.gather(object, (rules) => rules.refersTo?.(object, searching)),
  );
  const stays = [...new Set(used)].filter((object) => !scope.objects.has(object) && !isDeleting(object));
  return {
    scope: {
      operation,
      target: refOf(target),
      goes: going.map(refOf),
      stays: stays.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b))).map(refOf),
    },
    findings,
    gaps: gapsOf(checking),
    needs: question.needs(),
  };
}
