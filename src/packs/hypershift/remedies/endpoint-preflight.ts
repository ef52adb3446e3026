import type { CloudCheck } from '../../../model/cloud-check';
import type { Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import { refOf } from '../../../model/object';
import type { RemedyInput } from '../../../rules/remedies/remedy';
import { ACTIVE, whose } from './endpoint-connections';
import { surveyEndpoints } from './endpoint-survey';
import { awsRef, endpointServicesOf, isHosted, linkOf, resourcesOf } from './private-link';

/** The connections to a cluster's endpoint services that its own deletion does not remove. */
export async function otherConnections(
  snapshot: Snapshot,
  target: Ref,
  openAws: RemedyInput['openAws'],
): Promise<CloudCheck> {
  const links = (isHosted(target) ? endpointServicesOf(snapshot, target) : []).map((service) => {
    const link = linkOf(snapshot, service);
    return { service, link, pieces: resourcesOf(link).filter(({ side }) => side === 'service') };
  });
  const { looks = [], failures } = await surveyEndpoints(links, { openAws, vouched: [] });
  const check: CloudCheck = { blockers: [], unread: failures };
  for (const { service, link } of links.filter(({ pieces }) => pieces.length > 0)) {
    const answers = looks.filter(({ piece }) => piece.resource.name === link.serviceId);
    const found = answers.find(({ state }) => state === 'present');
    if (!found) {
      const why = answers.find(({ error }) => error)?.error ?? 'No profile that was given reaches its account.';
      check.unread.push(`The connections to endpoint service ${link.serviceId} were not read. ${why}`);
      continue;
    }
    for (const connection of found.connections ?? []) {
      const { endpointId, state } = connection;
      if (!ACTIVE.has(state) || endpointId === link.endpointId) continue;
      check.blockers.push({
        code: 'endpoint-connected',
        severity: 'error',
        cause: awsRef('VpcEndpoint', endpointId),
        via: refOf(service),
        statement: `Endpoint ${endpointId} (${whose(connection, link, found.scope).text}) is connected to ${link.serviceId}, which AWS does not delete while it is`,
        proof: `Account ${found.scope.id} lists the connection as ${state}`,
      });
    }
  }
  return check;
}
