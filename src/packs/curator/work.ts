// The cluster that a curator works on, and how far that work has come.
import { at, flagAt, listAt, textAt } from '../../model/field';
import { labelOf, namespaceOf, type KubeObject } from '../../model/object';
import { isKind } from '../../model/ref';
import type { Inquiry } from '../../rules/inquiry';
import { CLUSTER_DEPLOYMENT } from '../hive/kinds';
import { HOSTED_CLUSTER } from '../hypershift/kinds';
import { MANAGED_CLUSTER } from '../ocm/kinds';
import { lastRunOf } from './runs';

/** A curator is tied to its cluster by name alone. */
export function curatedBy(curator: KubeObject, inquiry: Inquiry): KubeObject | undefined {
  const [namespace, { name }] = [namespaceOf(curator), curator.metadata];
  return (
    inquiry.get(HOSTED_CLUSTER, namespace, name) ??
    inquiry.get(CLUSTER_DEPLOYMENT, namespace, name) ??
    inquiry.get(MANAGED_CLUSTER, undefined, name)
  );
}

function versionOf(cluster: KubeObject, inquiry: Inquiry): string | undefined {
  if (isKind(cluster, HOSTED_CLUSTER)) return textAt(cluster, 'status', 'version', 'history', 0, 'version');
  const managed = inquiry.get(MANAGED_CLUSTER, undefined, cluster.metadata.name);
  const claim = listAt(managed, 'status', 'clusterClaims').find((one) => at(one, 'name') === 'version.openshift.io');
  return (
    labelOf(cluster, 'hive.openshift.io/version') ??
    labelOf(cluster, 'hive.openshift.io/version-major-minor-patch') ??
    textAt(claim, 'value') ??
    (managed && labelOf(managed, 'openshiftVersion'))
  );
}

/** A cluster that runs shows that an install is done. It shows the opposite of a destroy, and nothing of an upgrade. */
export function isDone(curator: KubeObject, cluster: KubeObject, inquiry: Inquiry): boolean {
  const { curation, version = textAt(curator, 'spec', 'upgrade', 'desiredUpdate') } = lastRunOf(curator) ?? {};
  const isUp = isKind(cluster, CLUSTER_DEPLOYMENT)
    ? flagAt(cluster, 'spec', 'installed') === true
    : inquiry.state(cluster).phase === 'Running';
  if (curation === 'upgrade') return isUp && version !== undefined && versionOf(cluster, inquiry) === version;
  return isUp && curation === 'install';
}
