import { conditionOf } from '../../../model/condition';
import { textAt } from '../../../model/field';
import { createdAt, type KubeObject } from '../../../model/object';
import type { Plan, Step } from '../../../model/plan';
import { groupKindOf, isKind, type GroupKind } from '../../../model/ref';
import type { Need } from '../../../model/source';
import { HOUR, MINUTE, SECOND } from '../../../model/time';
import { named } from '../../../rules/fault';
import { thenMoving } from '../../../rules/remedies/blocked-work';
import { needOf, type RemedyContext } from '../../../rules/remedies/context';
import { guarded, isRead, refused, unchecked } from '../../../rules/remedies/guarded';
import { stepOn } from '../../../rules/remedies/kube-steps';
import type { RemedyInput } from '../../../rules/remedies/remedy';
import { isPending } from '../certificate-requests';
import { CERTIFICATE_SIGNING_REQUEST, NODE } from '../kinds';
import { isNodeOf, mismatchOf, nodeRequestOf, type NodeRequest } from './node-request';

/** OpenShift's own approver takes a first request only this soon after its Machine was made. */
const USUAL_WINDOW = 2 * HOUR;
const MACHINES: GroupKind[] = ['machine.openshift.io', 'cluster.x-k8s.io'].map((group) => ({ group, kind: 'Machine' }));

/** The newest first. */
function pendingIn({ snapshot }: RemedyContext): NodeRequest[] {
  return snapshot
    .list(CERTIFICATE_SIGNING_REQUEST)
    .filter(isPending)
    .toSorted((a, b) => (createdAt(b) ?? 0) - (createdAt(a) ?? 0))
    .map(nodeRequestOf)
    .filter((request) => typeof request !== 'string');
}

/** A guest's Machine is on another server, so there the Node's coming shows that the work has moved. */
function thenJoined({ scope }: RemedyContext, approval: Step, node: string): Step[] {
  const wait: Step = {
    ...stepOn(scope, { apiVersion: 'v1', kind: NODE.kind, metadata: { name: node } }, 'joined'),
    description: `Wait until Node ${node} has joined`,
    reason: 'It is the work that was blocked.',
    operation: 'joined',
    goal: 'present',
    after: [approval.id],
    patience: 5 * MINUTE,
  };
  return [approval, wait];
}

function planApproval(context: RemedyContext, request: NodeRequest, outside?: RemedyInput['outside']): Partial<Plan> {
  const { snapshot, scope } = context;
  const { object, node, isClient, addresses } = request;
  const refusal = (why: string): Partial<Plan> => refused(`${named(object)} is not approved: ${why}.`);
  const here = MACHINES.flatMap((kind) => snapshot.list(kind));
  const machines = [...here, ...(outside?.objects ?? [])].filter((each) => isNodeOf(each, node));
  const [machine] = machines;
  if (!machine) return refusal(`no Machine that was read has the name ${node}`);
  // OpenShift mirrors a Machine in both APIs.
  if (new Set(machines.map((each) => textAt(each, 'spec', 'providerID') ?? each)).size > 1)
    return refusal(`${machines.map(named).join(' and ')} both have the name ${node}`);
  const mismatch = machines.map((each) => mismatchOf(request, each)).find(Boolean);
  if (mismatch) return refusal(mismatch);
  if (isClient && snapshot.get(NODE, undefined, node))
    return refusal(`Node ${node} exists, and this would hand out its identity`);

  const { blockers, warnings } = unchecked(context, [
    ...(isClient && !isRead(context, NODE, undefined, node) ? [`Node ${node}, which must not exist yet`] : []),
    ...((here.includes(machine) ? isRead(context, groupKindOf(machine)) : outside?.isWhole)
      ? []
      : ['every Machine, of which only one may have that name']),
  ]);
  const grounds = `It is from ${textAt(object, 'spec', 'username')} for node ${node}${addresses.length > 0 ? ` at ${addresses.join(', ')}` : ''}, as ${named(machine)} expects.`;
  const identity = stepOn(scope, object, 'approve');
  const step: Step = {
    ...identity,
    description: `Approve ${named(object)}, the ${isClient ? 'client' : 'serving'} certificate of node ${node}`,
    reason: grounds,
    operation: 'approve',
    args: { ...identity.args, message: grounds },
    goal: 'present',
    irreversible: true,
    diff: '@@ status.conditions\n+ {"type":"Approved","status":"True","reason":"RefloatApprove"}',
    patience: 10 * SECOND,
  };
  const isLate = isClient && (createdAt(object) ?? 0) - (createdAt(machine) ?? 0) > USUAL_WINDOW;
  return {
    steps: !isClient
      ? [step]
      : here.includes(machine)
        ? thenMoving(context, [step], [machine])
        : thenJoined(context, step, node),
    blockers,
    notes: isClient
      ? ['Once it has joined, the node asks for a serving certificate. Run this again if that stays Pending.']
      : [],
    warnings: [
      'A certificate cannot be revoked.',
      ...(isLate
        ? [`The request came over 2h after ${named(machine)} was made. Check that its instance is the one asking.`]
        : []),
      ...warnings,
    ],
  };
}

/** A kubelet asks again every so often with the same key, and waits on its last request. */
function planForMachine(context: RemedyContext, machine: KubeObject): Partial<Plan> {
  if (context.isLive && !isRead(context, CERTIFICATE_SIGNING_REQUEST))
    return refused('Cannot list CertificateSigningRequests.');
  const own = pendingIn(context).filter(({ node }) => isNodeOf(machine, node));
  const fitting = own.filter((request) => !mismatchOf(request, machine));
  const [request] = [...fitting, ...own];
  if (!request)
    return refused(`No pending request that could be read is a kubelet's, for the node of ${named(machine)}.`);
  const rival = fitting.find(
    ({ isClient, publicKey }) => isClient && request.isClient && publicKey !== request.publicKey,
  );
  return rival
    ? refused(
        `${named(request.object)} and ${named(rival.object)} ask to be node ${request.node} with different keys. Find out which is its kubelet's, and name that one as the target.`,
      )
    : planApproval(context, request);
}

export const approveCsr = guarded({
  id: 'approve-csr',
  title: 'Approve CSR',
  summary: "approve a kubelet's certificate request that matches its Machine",
  targets: [CERTIFICATE_SIGNING_REQUEST, ...MACHINES],
  unasked: 'take-over',
  needs: () => [CERTIFICATE_SIGNING_REQUEST, NODE, ...MACHINES].map((kind): Need => ({ type: 'objects', kind })),
  readsOutside: MACHINES,
  waits: {
    joined: {
      needs: ({ resource }) => [needOf(resource)],
      judge: ({ resource }, snapshot) =>
        snapshot.resolve(resource) ? { state: 'present' } : { state: 'absent', detail: 'It has not joined yet.' },
    },
  },
  plan(context, object, { outside }) {
    if (!isKind(object, CERTIFICATE_SIGNING_REQUEST)) return planForMachine(context, object);
    if (conditionOf(object, 'Approved')) return { notes: [`${named(object)} is already approved.`] };
    const request = isPending(object) ? nodeRequestOf(object) : 'it has been denied, or has failed';
    return typeof request === 'string'
      ? refused(`${named(object)} is not approved: ${request}.`)
      : planApproval(context, request, outside);
  },
});
