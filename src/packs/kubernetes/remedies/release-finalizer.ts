import { listAt, textAt, textsAt } from '../../../model/field';
import { deletingSince, finalizersOf, refOf, type KubeObject } from '../../../model/object';
import type { Leftover, Plan } from '../../../model/plan';
import { groupKindOf, isKind, refKey, refLabel, type Ref } from '../../../model/ref';
import type { Snapshot } from '../../../model/snapshot';
import { finalizerSpec, type FinalizerSpec } from '../../../rules/pack';
import { SYSTEMS } from '../..';
import { ENDPOINT_FINALIZER, ENDPOINT_SERVICE_FINALIZER } from '../../hypershift/finalizers';
import { NAMESPACE } from '../kinds';
import { releaseStep } from '../../../rules/remedies/kube-steps';
import { awsRef, endpointServicesOf, linkOf, memoryKey, piecesOf } from '../../hypershift/remedies/private-link';
import {
  findingsOn,
  isNeighbours,
  offersOn,
  planIn,
  planWithoutTarget,
  type Situation,
} from '../../../rules/remedies/plan-context';

const TITLE = 'Release Finalizer';

const named = (apiVersion: string, kind: string, ...names: (string | undefined)[]): Ref[] =>
  names.flatMap((name) => (name ? [{ apiVersion, kind, name }] : []));

function instanceOf(object: KubeObject): Ref[] {
  const id = textAt(object, 'spec', 'providerID');
  const instance = textAt(object, 'spec', 'instanceID') ?? (id?.startsWith('aws:') ? id.split('/').at(-1) : undefined);
  return instance ? [awsRef('Instance', instance)] : named('cloud', 'Instance', id);
}

function linkPieces(isServiceSide: boolean): (object: KubeObject, snapshot: Snapshot) => Ref[] {
  return (object, snapshot) =>
    piecesOf(linkOf(snapshot, object)).flatMap(({ side, resource }) =>
      (side === 'service') === isServiceSide ? [resource] : [],
    );
}

const volumeOf = (volume: KubeObject): Ref[] =>
  named(
    'cloud',
    'Volume',
    textAt(volume, 'spec', 'csi', 'volumeHandle') ?? textAt(volume, 'spec', 'awsElasticBlockStore', 'volumeID'),
  );

/** The ids of what a finalizer would have deleted. Once the object is gone, nothing else records them. */
const LEAKS: Readonly<Record<string, (object: KubeObject, snapshot: Snapshot) => Ref[]>> = {
  [ENDPOINT_SERVICE_FINALIZER]: linkPieces(true),
  [ENDPOINT_FINALIZER]: linkPieces(false),
  'awsmachine.infrastructure.cluster.x-k8s.io': instanceOf,
  'machine.machine.openshift.io': instanceOf,
  'awscluster.infrastructure.cluster.x-k8s.io': (cluster) =>
    named('aws', 'LoadBalancer', textAt(cluster, 'status', 'networkStatus', 'apiServerElb', 'name')),
  'service.kubernetes.io/load-balancer-cleanup': (service) =>
    named(
      'cloud',
      'LoadBalancer',
      ...listAt(service, 'status', 'loadBalancer', 'ingress').map(
        (ingress) => textAt(ingress, 'hostname') ?? textAt(ingress, 'ip'),
      ),
    ),
  'external-provisioner.volume.kubernetes.io/finalizer': volumeOf,
  'kubernetes.io/pv-controller': volumeOf,
};

/** The target if it has the finalizer; otherwise what holds the target up with it. */
function holdersOf(situation: Situation, object: KubeObject, finalizer: string): KubeObject[] {
  const { snapshot, target } = situation;
  if (finalizersOf(object).includes(finalizer)) return [object];
  if (!situation.diagnosis.report.clusters.some(({ ref }) => refKey(ref) === refKey(target))) return [];
  const causes = [
    ...offersOn(situation, 'release-finalizer').map((offer) => offer.target),
    ...findingsOn(situation).flatMap(({ cause }) => (isNeighbours(situation, cause) ? [] : [cause])),
  ];
  const suspects = [...causes.flatMap((ref) => snapshot.resolve(ref) ?? []), ...endpointServicesOf(snapshot, target)];
  return [...new Set(suspects)].filter((suspect) => finalizersOf(suspect).includes(finalizer));
}

function planWithoutHolder(situation: Situation, object: KubeObject, finalizer: string): Plan {
  const label = refLabel(situation.target);
  if (isKind(object, NAMESPACE) && textsAt(object, 'spec', 'finalizers').includes(finalizer))
    return planIn(situation, TITLE, {
      blockers: [
        `Forcing ${label} would strand what is in it, where nothing can reach it. Release what holds its content instead.`,
      ],
    });
  if (Object.keys(situation.past.writes).some((id) => id.startsWith(`release/${finalizer}/`)))
    return planIn(situation, TITLE, { notes: [`Finalizer ${finalizer} is already released.`] });
  return planIn(situation, TITLE, {
    blockers: [`${label} has no finalizer ${finalizer}. It has: ${finalizersOf(object).join(', ') || 'none'}.`],
  });
}

/** Where the object records no id, it stands for what leaks itself, so that the result never reads as clean. */
function leaksOf(snapshot: Snapshot, holder: KubeObject, finalizer: string, spec?: FinalizerSpec): Leftover[] {
  if (spec?.leavesNothing) return [];
  const reason = `Abandoning finalizer ${finalizer} leaks ${spec?.leaks ?? 'whatever it was to clean up'}.`;
  const known = Object.hasOwn(LEAKS, finalizer) ? (LEAKS[finalizer]?.(holder, snapshot) ?? []) : [];
  return (known.length > 0 ? known : [refOf(holder)]).map((resource) => ({ resource, reason }));
}

/** Whether the duty may yet be done. Only a finding proves that it will not: a controller that was not seen may be there. */
function reasonsToWait({ diagnosis }: Situation, target: Ref, finalizer: string): string[] {
  const offers = findingsOn({ diagnosis, target }).flatMap(({ remedies }) => remedies);
  const gentler = offers.find(({ id }) => id !== 'release-finalizer');
  const reasons = gentler ? [`${gentler.title} (${gentler.id}) is less forceful. Try that first.`] : [];
  const isOffered = offers.some((offer) => offer.finalizer === finalizer && refKey(offer.target) === refKey(target));
  const controller = diagnosis.status(target)?.finalizers.find(({ name }) => name === finalizer)?.controller;
  if (controller?.state === 'running')
    return [...reasons, `Its controller, ${controller.name}, is running and may yet do the duty.`];
  if (controller?.state === 'down')
    return [...reasons, `Its controller, ${controller.name}, is not running. Once repaired, it may do the duty.`];
  if (controller?.state === 'unknown')
    return [
      ...reasons,
      'Its controller could not be looked for everywhere. It may be running, and may yet do the duty.',
    ];
  return isOffered ? reasons : [...reasons, 'No finding offers this, so its controller may yet do the duty.'];
}

/** The last resort: the duty is not done. */
export function planRelease(situation: Situation, finalizer: string): Plan {
  const { snapshot, target, scope } = situation;
  const object = snapshot.resolve(target);
  if (!object) return planWithoutTarget(situation, TITLE);
  const [holder, ...others] = holdersOf(situation, object, finalizer);
  if (!holder) return planWithoutHolder(situation, object, finalizer);
  const ref = refOf(holder);
  if (others.length > 0) {
    const choices = [holder, ...others].map((each) => refLabel(refOf(each))).join(', ');
    return planIn(situation, TITLE, {
      blockers: [`Several objects have finalizer ${finalizer}: ${choices}. Name one as the target.`],
    });
  }
  if (deletingSince(holder) === undefined)
    return planIn(situation, TITLE, {
      blockers: [`${refLabel(ref)} is not being deleted, so finalizer ${finalizer} holds nothing up.`],
    });

  const spec = finalizerSpec(SYSTEMS, groupKindOf(holder), finalizer);
  const link = [ENDPOINT_SERVICE_FINALIZER, ENDPOINT_FINALIZER].includes(finalizer)
    ? linkOf(snapshot, holder)
    : undefined;
  return planIn(situation, TITLE, {
    steps: [
      releaseStep(
        scope,
        holder,
        finalizer,
        spec ? `You abandon its duty, to ${spec.duty}.` : 'You abandon its duty, whatever that is.',
      ),
    ],
    leaked: leaksOf(snapshot, holder, finalizer, spec),
    kept: finalizersOf(holder)
      .filter((name) => name !== finalizer)
      .map((name) => ({ resource: ref, reason: `Its finalizer ${name} stays.` })),
    warnings: [
      spec
        ? `This leaks ${spec.leaks}.`
        : `Refloat does not know finalizer ${finalizer}. Whatever it was to clean up will leak.`,
      ...reasonsToWait(situation, ref, finalizer),
    ],
    // Force Endpoint Cleanup can then still find what was abandoned.
    memory: link && { [memoryKey(link)]: link },
  });
}
