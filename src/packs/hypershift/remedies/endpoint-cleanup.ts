import { deletingSince, finalizersOf, refOf } from '../../../model/object';
import { clusterTag, ownersIn } from '../../../cloud/cluster-tags';
import type { Plan, Scope, Step } from '../../../model/plan';
import { refKey, refLabel } from '../../../model/ref';
import { ENDPOINT_FINALIZER, ENDPOINT_SERVICE_FINALIZER } from './finalizers';
import { AWS_ENDPOINT_SERVICE } from '../kinds';
import { planRejections, rejectionId, waitingIsEnough } from './endpoint-connections';
import { presenceOf, type AccountAnswer, type Survey, type Presence } from './endpoint-presence';
import { releaseStep } from '../../../rules/remedies/kube-steps';
import {
  awsRef,
  cleanupsIn,
  controlPlaneNamespaceOf,
  endpointServicesOf,
  isHosted,
  linkOf,
  memoryKey,
  resourcesOf,
  removalId,
  type Cleanup,
  type LinkResource,
  type PrivateLink,
} from './private-link';
import { mergePlans, planIn, type RemedyContext } from '../../../rules/remedies/context';

export const TITLE = 'Force Endpoint Cleanup';

/** The status names it, but a restored or copied object may name what another cluster now uses. */
function doubtAbout(
  { piece, tags = {}, pointsAt }: AccountAnswer,
  link: PrivateLink,
  { snapshot }: RemedyContext,
): string | undefined {
  const isSame = (other: LinkResource): boolean =>
    refKey(other.resource) === refKey(piece.resource) && other.args.zoneId === piece.args.zoneId;
  const user = snapshot
    .list(AWS_ENDPOINT_SERVICE)
    .find((service) => deletingSince(service) === undefined && resourcesOf(linkOf(snapshot, service)).some(isSame));
  if (user) return `${refLabel(refOf(user))} names it too, and is not being deleted.`;
  if (pointsAt) return `It now points at another endpoint, ${pointsAt}.`;
  if (link.taggedFor.some((id) => tags[clusterTag(id)] === 'shared')) return 'It is tagged as shared.';
  const owners = ownersIn(tags);
  const isAnothers =
    link.taggedFor.length > 0 && owners.length > 0 && !owners.some((id) => link.taggedFor.includes(id));
  return isAnothers
    ? `It is tagged as owned by ${owners.join(' and ')}, not by ${link.taggedFor.join(' or ')}.`
    : undefined;
}

function removalStep(piece: LinkResource, link: PrivateLink, scope: Scope, earlier: readonly Step[]): Step {
  const { resource, description, operation, args } = piece;
  const comesFirst: Record<string, (step: Step) => boolean> = {
    'delete-endpoint-service': (step) => step.operation === 'reject-endpoint-connection',
    'delete-security-group': (step) => step.operation === 'delete-endpoint',
  };
  return {
    id: removalId(piece),
    description,
    reason: `The status of AWSEndpointService ${link.namespace}/${link.name} names it as made for this cluster.`,
    resource,
    scope,
    scopeProof: 'It was seen there.',
    operation,
    args,
    goal: 'absent',
    after: earlier.filter((step) => comesFirst[operation]?.(step)).map(({ id }) => id),
    irreversible: true,
  };
}

/** With no AWS to ask, what the status names is shown as if it were all still there. */
function assumed(piece: LinkResource, link: PrivateLink): Presence {
  const id = { service: undefined, endpoint: link.endpointAccount, dns: link.dnsAccount }[piece.side] ?? 'unknown';
  return {
    state: 'present',
    look: { piece, state: 'present', scope: { type: 'aws', id, region: link.region, via: 'not asked' } },
  };
}

/** One finalizer's duty, and then the finalizer. */
function planSide(
  context: RemedyContext,
  { link, service }: Cleanup,
  pieces: LinkResource[],
  finalizer: string,
  survey: Survey,
): Plan {
  const isServiceSide = finalizer === ENDPOINT_SERVICE_FINALIZER;
  const holder = service && finalizersOf(service).includes(finalizer) ? service : undefined;
  const plan = { ...planIn(context, TITLE, {}), notes: new Array<string>(), unfinished: new Array<string>() };
  const unsettled: string[] = [];

  for (const piece of pieces) {
    const { resource } = piece;
    const where = survey.looks ? presenceOf(piece, link, survey, context.past) : assumed(piece, link);
    const doubt = where.state === 'present' ? doubtAbout(where.look, link, context) : undefined;
    if (where.state === 'gone') plan.notes.push(`${refLabel(resource)} is gone: ${where.proof}.`);
    else if (where.state === 'unverified') {
      unsettled.push(`${refLabel(resource)} is unverified. ${where.why}`);
      // The operator releases its own finalizer only once the service is gone. The control plane's it strips on a timer.
      if (!isServiceSide) plan.leaked.push({ resource, reason: `Unverified, so it may have leaked. ${where.why}` });
      else if (!holder)
        plan.unknown.push({ resource, reason: `Its finalizer is released, so it should be gone. ${where.why}` });
    } else if (doubt) {
      plan.kept.push({ resource, reason: doubt });
      if (piece.side !== 'dns') unsettled.push(`${refLabel(resource)} is not deleted. ${doubt}`);
    } else {
      const { scope, connections } = where.look;
      if (connections) {
        const rejections = planRejections(link, resource.name, scope, connections);
        plan.steps.push(...rejections.steps);
        plan.kept.push(...rejections.kept);
        plan.notes.push(...rejections.notes);
        plan.warnings.push(...(holder ? waitingIsEnough(context, holder, connections) : []), ...rejections.warnings);
      }
      plan.scopes.push(scope);
      plan.steps.push(removalStep(piece, link, scope, plan.steps));
    }
  }

  if (!holder) return plan;
  if (unsettled.length > 0 && isServiceSide) return { ...plan, blockers: unsettled };
  if (unsettled.length > 0)
    return {
      ...plan,
      unfinished: [`Finalizer ${finalizer} stays on ${refLabel(refOf(holder))}, because its duty is not verified.`],
    };
  const reason =
    pieces.length > 0
      ? 'Its duty is then done and verified. Its controller gets a moment to release it first.'
      : 'The status names nothing for it to delete. Its controller gets a moment to release it first.';
  const release = {
    ...releaseStep(context.scope, holder, finalizer, reason),
    after: plan.steps.map(({ id }) => id),
    grace: context.grace,
  };
  return { ...plan, steps: [...plan.steps, release] };
}

function planCleanup(context: RemedyContext, cleanup: Cleanup, survey: Survey): Plan[] {
  const { link, pieces } = cleanup;
  const serviceSide = planSide(
    context,
    cleanup,
    pieces.filter(({ side }) => side === 'service'),
    ENDPOINT_SERVICE_FINALIZER,
    survey,
  );
  const otherSide = planSide(
    context,
    cleanup,
    pieces.filter(({ side }) => side !== 'service'),
    ENDPOINT_FINALIZER,
    survey,
  );
  const ownRejection = serviceSide.steps.find(
    ({ id }) => id === rejectionId(link.serviceId ?? '', link.endpointId ?? ''),
  );
  // Rejecting an endpoint while it is being deleted would be a race.
  const steps = otherSide.steps.map((step) =>
    ownRejection && step.operation === 'delete-endpoint' ? { ...step, follows: [ownRejection.id] } : step,
  );
  // The status names only the zone's id, and the records in it.
  const label = pieces.map(({ resource }) => /[^.]+\.hypershift\.local\b/.exec(resource.name)?.[0]).find(Boolean);
  const zone = link.zoneId
    ? [
        {
          resource: awsRef('HostedZone', link.zoneId),
          label,
          reason: 'Only the records that the status names are deleted.',
        },
      ]
    : [];
  return [
    serviceSide,
    { ...otherSide, steps, kept: [...otherSide.kept, ...zone], memory: { [memoryKey(link)]: link } },
  ];
}

/** Does the duties of an AWSEndpointService's two finalizers, and releases each once its duty is verified. */
export function planEndpointCleanup(context: RemedyContext, survey: Survey): Plan {
  const { snapshot, target, isLive } = context;
  if (!isHosted(target))
    return planIn(context, TITLE, {
      blockers: [`${refLabel(target)} has no endpoint service. Name the HostedCluster, or the AWSEndpointService.`],
    });
  const cleanups = cleanupsIn(context);
  const inUse = endpointServicesOf(snapshot, target)
    .filter((service) => deletingSince(service) === undefined)
    .map(refOf);
  // Only a list that succeeded shows that an object is gone, and that no other has taken over its resources.
  const isRead = !isLive || snapshot.coverage(AWS_ENDPOINT_SERVICE, controlPlaneNamespaceOf(target)) === 'complete';
  if (!isRead && !cleanups.some(({ service }) => service))
    return planIn(context, TITLE, {
      blockers: [`The AWSEndpointServices of ${refLabel(target)} cannot be listed.`],
    });
  if (cleanups.length === 0) {
    const blockers = inUse.map(
      (ref) =>
        `${refLabel(ref)} is not being deleted. Its endpoints are in use, and cleaning them up would cut the cluster off.`,
    );
    return planIn(context, TITLE, {
      blockers,
      notes: blockers.length > 0 ? [] : [`No AWSEndpointService is left for ${refLabel(target)}.`],
    });
  }
  const base = planIn(context, TITLE, {
    scopes: survey.looks?.map(({ scope }) => scope) ?? [],
    kept: inUse.map((resource) => ({ resource, reason: 'It is not being deleted.' })),
    warnings: survey.looks
      ? survey.failures
      : [
          'AWS was not asked. Against the live cluster the plan lists each connection, and rejects the active ones first.',
        ],
  });
  return mergePlans(context, TITLE, [base, ...cleanups.flatMap((cleanup) => planCleanup(context, cleanup, survey))]);
}
