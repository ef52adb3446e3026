// What holds up the emptying of a node, whoever drains it.
import { at, numberAt, textAt, timeAt } from '../../model/field';
import { createdAt, isDeleting, namespaceOf, ownersOf, type KubeObject } from '../../model/object';
import { MINUTE } from '../../model/time';
import { inferred, linksTo, named, observed, type Fault, type LinkOrFault } from '../../rules/fault';
import type { Inquiry } from '../../rules/inquiry';
import { kubectl } from '../../rules/kubectl';
import type { Message } from '../../rules/message';
import { counted } from '../../text/plural';
import { PERSISTENT_VOLUME, POD, POD_DISRUPTION_BUDGET, VOLUME_ATTACHMENT } from './kinds';
import { mentionedIn, namesIn } from './mentions';
import { labelsOf, selects } from './selector';
import { claimOf, usersOf } from './volumes';

/** A budget rightly holds an eviction while the previous Pod's replacement starts. */
export const REPLACEMENT_STARTS_IN = 15 * MINUTE;

function isDrained(pod: KubeObject, nodeName: string): boolean {
  return (
    textAt(pod, 'spec', 'nodeName') === nodeName &&
    !ownersOf(pod).some(({ kind }) => kind === 'DaemonSet' || kind === 'Node')
  );
}

/** No budget protects a Pod that has ended. */
export function mustBeEvicted(pod: KubeObject, nodeName: string): boolean {
  return isDrained(pod, nodeName) && !/Succeeded|Failed/.test(textAt(pod, 'status', 'phase') ?? '');
}

export function allowsNoDisruption(budget: KubeObject): boolean {
  return (numberAt(budget, 'status', 'disruptionsAllowed') ?? 0) <= 0;
}

export function covers(budget: KubeObject, pod: KubeObject): boolean {
  return namespaceOf(budget) === namespaceOf(pod) && selects(at(budget, 'spec', 'selector'), labelsOf(pod));
}

function budgetFault(
  budget: KubeObject,
  pod: KubeObject | undefined,
  nodeName: string,
  why: string,
  said: readonly Message[],
  inquiry: Inquiry,
): Fault {
  const count = (field: string): number => numberAt(budget, 'status', field) ?? 0;
  const refusals = said.filter(({ text }) => namesIn(text).has((pod ?? budget).metadata.name));
  const refusal = refusals.find(({ text }) => /budget/i.test(text)) ?? refusals[0];
  const sick = inquiry
    .list(POD, namespaceOf(budget) ?? '')
    .filter((other) => other !== pod && covers(budget, other) && inquiry.isTroubled(other));
  const rule = ['minAvailable', 'maxUnavailable'].flatMap((field) =>
    at(budget, 'spec', field) === undefined ? [] : `${field}: ${JSON.stringify(at(budget, 'spec', field))}`,
  );
  const counts = `wants ${counted(count('desiredHealthy'), 'healthy Pod')}, has ${count('currentHealthy')}, and allows ${counted(count('disruptionsAllowed'), 'disruption')}`;
  return {
    code: 'budget-blocks-drain',
    cause: budget,
    via: pod ? [pod] : [],
    basis: 'proven',
    text: `${named(budget)} ${why}, so ${pod ? named(pod) : 'its Pod'} cannot be evicted from node ${nodeName}`,
    evidence: [
      ...(refusal ? [refusal.evidence] : []),
      observed(
        budget,
        `The disruption budget ${budget.metadata.name} (${rule.join()}) ${counts}`,
        'status',
        'disruptionsAllowed',
      ),
      ...sick.slice(0, 2).map((other) => {
        const [error] = inquiry.errors(other);
        const note = `It also covers ${named(other)}, which is ${inquiry.state(other).phase} and not ready`;
        return { ...inferred(other, note), quote: error?.text };
      }),
    ],
    nextSteps: [
      {
        text: 'Get one more healthy replica onto another node, or loosen the budget.',
        command: kubectl('edit', budget),
        url: 'https://kubernetes.io/docs/concepts/scheduling-eviction/api-eviction/#troubleshooting-stuck-evictions',
      },
      ...(pod
        ? [{ text: 'Or accept the outage: deleting the Pod bypasses the budget.', command: kubectl('delete', pod) }]
        : []),
    ],
  };
}

export function budgetFaults(nodeName: string, said: readonly Message[], inquiry: Inquiry): Fault[] {
  const budgets = inquiry.list(POD_DISRUPTION_BUDGET);
  const text = said.map((said) => said.text).join('\n');
  const overlap = /more than one PodDisruptionBudget/i.test(text);
  return budgets.flatMap((budget) => {
    if (!overlap && !allowsNoDisruption(budget)) return [];
    const covered = inquiry.list(POD, namespaceOf(budget) ?? '').filter((pod) => covers(budget, pod));
    const pod = covered.find((candidate) => mustBeEvicted(candidate, nodeName) && !isDeleting(candidate));
    if (!pod)
      return covered.length === 0 && text.includes(`budget ${budget.metadata.name} `)
        ? budgetFault(budget, undefined, nodeName, 'allows no disruption', said, inquiry)
        : [];
    const twin = overlap ? budgets.find((other) => other !== budget && covers(other, pod)) : undefined;
    if (twin)
      return {
        ...budgetFault(budget, pod, nodeName, `covers the same Pod as ${named(twin)}`, said, inquiry),
        key: `budgets/${named(pod)}`,
      };
    const bornAt = (other: KubeObject): number | undefined => createdAt(other) ?? timeAt(other, 'status', 'startTime');
    const isPassing = covered.some(
      (other) => inquiry.isTroubled(other) && !inquiry.hasLasted(bornAt(other), REPLACEMENT_STARTS_IN),
    );
    const allows = !allowsNoDisruption(budget);
    return isPassing || allows ? [] : budgetFault(budget, pod, nodeName, 'allows no disruption', said, inquiry);
  });
}

/** `said` is what the drainer reports. The node may be in another cluster, and then nothing is found. */
export function drainCauses(
  drainer: KubeObject,
  nodeName: string,
  said: readonly Message[],
  inquiry: Inquiry,
): LinkOrFault[] {
  const mentioned = mentionedIn(said.map(({ text }) => text).join('\n'), drainer, inquiry);
  const leaving = [...mentioned, ...inquiry.seen(POD)].filter((pod) => isDeleting(pod) && isDrained(pod, nodeName));
  return [...budgetFaults(nodeName, said, inquiry), ...linksTo(leaving, 'certain')];
}

export function detachCauses(nodeName: string, inquiry: Inquiry): LinkOrFault[] {
  const attachments = inquiry
    .list(VOLUME_ATTACHMENT)
    .filter((attachment) => textAt(attachment, 'spec', 'nodeName') === nodeName);
  return attachments.map((attachment): LinkOrFault => {
    if (inquiry.isTroubled(attachment)) return { to: attachment, certainty: 'certain' };
    const volumeName = textAt(attachment, 'spec', 'source', 'persistentVolumeName');
    const claim = claimOf(inquiry.get(PERSISTENT_VOLUME, undefined, volumeName), inquiry);
    const user = claim && usersOf(claim, inquiry).find((pod) => textAt(pod, 'spec', 'nodeName') === nodeName);
    const attached = `Volume ${volumeName}${claim ? ` of ${named(claim)}` : ''} is still attached to node ${nodeName}`;
    return {
      code: 'volume-not-detached',
      cause: user ?? attachment,
      via: [attachment],
      basis: 'specific',
      text: user
        ? `${attached}, and will not detach while ${named(user)} mounts it; the drain has left that Pod there`
        : `${attached}, and nothing has asked to detach it by deleting ${named(attachment)}`,
      evidence: [observed(attachment, `${named(attachment)}: ${attached}`, 'status')],
      key: `volume-not-detached/${nodeName}`,
    };
  });
}
