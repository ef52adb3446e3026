// `--keep` and the opt-ins bind Refloat, and not the cluster's controllers.
import { at } from '../../model/field';
import type { Category } from '../../model/inventory';
import { annotationOf, refOf, type KubeObject } from '../../model/object';
import { isKind, refKey, refLabel } from '../../model/ref';
import { decideStays, describe, type TeardownChoices } from '../planner/stays';
import { hasCapaMark } from '../policy/marks';
import type { CloudResource } from '../policy/verdict';
import { isExternallyManaged } from './cloud-facts';
import { AWS_CLUSTER, AWS_ENDPOINT_SERVICE, HOSTED_CLUSTER } from './packs';

/** Both kinds of cluster end their machines, and remove what serves their traffic. */
const ALWAYS = new Set<Category>(['instance', 'scaling-group', 'balancer', 'target-group', 'security-group']);
const WITH_HOSTED = new Set<Category>(['endpoint', 'endpoint-service', 'record']);
/** Cluster API copies its tag to these, and leaves them. */
const LEFT_BY_CAPA = new Set<Category>(['volume', 'interface', 'snapshot']);

export function cleansUpGuest(cluster: KubeObject): boolean {
  return annotationOf(cluster, 'hypershift.openshift.io/cleanup-cloud-resources') === 'true';
}

function goesByType(cluster: KubeObject, { category, tags = {}, guard }: CloudResource): boolean {
  if (ALWAYS.has(category)) return true;
  if (!isKind(cluster, HOSTED_CLUSTER))
    return hasCapaMark(tags, cluster.metadata.name) && !LEFT_BY_CAPA.has(category) && guard !== 'bucket-contents';
  const isGuests = guard === 'retained-volume' || (category === 'bucket' && !guard);
  return WITH_HOSTED.has(category) || (isGuests && cleansUpGuest(cluster));
}

/** The part of an object that holds the ids of what its controller deletes. */
function standsFor(object: KubeObject): unknown {
  if (isKind(object, AWS_ENDPOINT_SERVICE))
    return ['endpointID', 'securityGroupID', 'endpointServiceName'].map((field) => at(object, 'status', field));
  const isInfrastructure = isKind(object, AWS_CLUSTER) && !isExternallyManaged(object);
  return isInfrastructure ? [object.spec, object.status] : at(object, 'spec', 'providerID');
}

/** What the plan would keep, and the controllers may delete. That blocks it where the user asked for it to be kept. */
export function beyondKeeping(
  cluster: KubeObject,
  going: readonly KubeObject[],
  resources: readonly CloudResource[],
  choices: TeardownChoices,
): { blockers: string[]; warnings: string[] } {
  const stays = decideStays(resources, choices);
  const byKey = new Map(resources.map((resource) => [refKey(resource.ref), resource]));
  const named = going.map((object) => ({ object, ids: JSON.stringify([standsFor(object)]) }));
  function deletedWith(resource: CloudResource): KubeObject | undefined {
    const whole = resource.partOf && byKey.get(refKey(resource.partOf));
    if (whole && resource.category !== 'record') return deletedWith(whole);
    if (resource.ownership !== 'owned') return undefined;
    const holder = named.find(({ ids }) => ids.includes(`${resource.ref.name}"`))?.object;
    return holder ?? (goesByType(cluster, resource) ? cluster : undefined);
  }

  const lost = resources.flatMap((resource) => {
    const stay = stays.get(refKey(resource.ref));
    const holder = stay?.list === 'kept' && deletedWith(resource);
    return holder ? { resource, isAskedFor: stay.isAskedFor, holder: refLabel(refOf(holder)) } : [];
  });
  return {
    blockers: lost.flatMap(({ resource, isAskedFor, holder }) =>
      isAskedFor ? `${describe(resource)} cannot be kept: its controller deletes it with ${holder}.` : [],
    ),
    warnings: lost.flatMap(({ resource, isAskedFor, holder }) =>
      !isAskedFor && resource.guard
        ? `Refloat keeps ${describe(resource)}, but a controller may delete it with ${holder}.`
        : [],
    ),
  };
}
