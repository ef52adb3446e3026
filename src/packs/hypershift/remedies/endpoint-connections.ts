import type { EndpointConnection } from '../../../model/endpoint';
import { deletingSince, refOf, type KubeObject } from '../../../model/object';
import type { Plan, Scope, Step } from '../../../model/plan';
import { refLabel } from '../../../model/ref';
import { formatAge, MINUTE } from '../../../model/time';
import { ENDPOINT_SERVICE_FINALIZER } from './finalizers';
import { awsRef, type PrivateLink } from './private-link';
import type { RemedyContext } from '../../../rules/remedies/context';

export const ACTIVE = new Set(['pendingacceptance', 'pending', 'available']);
const ON_THE_WAY_OUT = new Set(['rejected', 'deleting']);
/** An operator that rejects connections is done with an endpoint service well within this. */
const OPERATORS_TURN = 5 * MINUTE;

export const rejectionId = (serviceId: string, endpointId: string): string => `reject/${serviceId}/${endpointId}`;

export function whose(
  { endpointId, owner }: EndpointConnection,
  link: PrivateLink,
  scope: Scope,
): { text: string; isThirdParty: boolean } {
  if (endpointId === link.endpointId)
    return { text: `account ${owner}, the cluster's own endpoint`, isThirdParty: false };
  if (owner === link.endpointAccount) return { text: `account ${owner}, the cluster's account`, isThirdParty: false };
  if (owner === scope.id) return { text: `account ${owner}, the endpoint service's account`, isThirdParty: false };
  return { text: `account ${owner}, a third party`, isThirdParty: true };
}

/** Lists every connection, and rejects the active ones by id: one that arrives later was not confirmed. */
export function planRejections(
  link: PrivateLink,
  serviceId: string,
  scope: Scope,
  connections: readonly EndpointConnection[],
): Pick<Plan, 'steps' | 'kept' | 'warnings'> & { notes: string[] } {
  const listed = connections
    .toSorted((a, b) => (a.endpointId < b.endpointId ? -1 : 1))
    .map((connection) => ({ ...connection, ...whose(connection, link, scope) }));
  const active = listed.filter(({ state }) => ACTIVE.has(state));
  return {
    steps: active.map(({ endpointId, owner, state, text }): Step => ({
      id: rejectionId(serviceId, endpointId),
      description: `Reject the connection from ${endpointId} (${text})`,
      reason: `It is ${state}, and AWS does not delete ${serviceId} while a connection is active.`,
      resource: awsRef('VpcEndpointConnection', endpointId),
      scope,
      scopeProof: 'It was seen there.',
      operation: 'reject-endpoint-connection',
      args: { serviceId, endpointId },
      goal: 'absent',
      after: [],
      irreversible: true,
      ...(endpointId !== link.endpointId && {
        tell: `account ${owner}, whose endpoint ${endpointId} lost its connection to ${serviceId}`,
      }),
    })),
    kept: active
      .filter(({ endpointId }) => endpointId !== link.endpointId)
      .map(({ endpointId, text }) => ({
        resource: awsRef('VpcEndpoint', endpointId),
        reason: `It is not the cluster's endpoint (${text}). Only its connection is rejected.`,
      })),
    warnings: active
      .filter(({ isThirdParty }) => isThirdParty)
      .map(
        ({ endpointId, owner }) =>
          `Third party: endpoint ${endpointId} of account ${owner} loses its connection. Tell its owner.`,
      ),
    notes: listed
      .filter(({ state }) => !ACTIVE.has(state))
      .map(({ endpointId, state, text }) => `The connection from ${endpointId} (${text}) is already ${state}.`),
  };
}

/** Says so if the HyperShift operator can be seen to be at this very work. */
export function waitingIsEnough(
  { snapshot, diagnosis, now }: RemedyContext,
  service: KubeObject,
  connections: readonly EndpointConnection[],
): string[] {
  const ref = refOf(service);
  const operator = diagnosis
    .status(ref)
    ?.finalizers.find(({ name }) => name === ENDPOINT_SERVICE_FINALIZER)?.controller;
  if (operator?.state === 'down' || operator?.state === 'missing') return [];
  const age = now - (deletingSince(service) ?? 0);
  const logsRejecting = snapshot
    .logs(operator?.ref?.namespace ?? '')
    .flatMap(({ records }) => records)
    .some(
      ({ subjects, message, error, time = 0 }) =>
        !error &&
        /reject/i.test(message) &&
        now - time < OPERATORS_TURN &&
        subjects.some(({ namespace, name }) => namespace === ref.namespace && name === ref.name),
    );
  const states = connections.map(({ state }) => state);
  const signs: [boolean, string][] = [
    [logsRejecting, 'its log shows it rejecting the connections'],
    [
      states.some((state) => ON_THE_WAY_OUT.has(state)) && !states.some((state) => ACTIVE.has(state)),
      'every connection is already rejected or going',
    ],
    [
      operator?.state === 'running' && age < OPERATORS_TURN,
      `it is running, and the deletion began only ${formatAge(age)} ago`,
    ],
  ];
  const sign = signs.find(([isSo]) => isSo)?.[1];
  return sign
    ? [
        `The HyperShift operator seems to be doing this already for ${refLabel(ref)}: ${sign}. Waiting a few minutes should be enough.`,
      ]
    : [];
}
