// All that teardown takes from the packs. No other file here imports them.
export { clusterNameOf, MACHINE_KINDS } from '../../packs/cluster-api/clusters';
export { AWS_CLUSTER, AWS_MACHINE, CLUSTER, MACHINE_HEALTH_CHECK } from '../../packs/cluster-api/kinds';
export { CLUSTER_DEPLOYMENT } from '../../packs/hive/kinds';
export { AWS_ENDPOINT_SERVICE, HOSTED_CLUSTER, HOSTED_CONTROL_PLANE, NODE_POOL } from '../../packs/hypershift/kinds';
export { CLUSTER_ANNOTATION, controlPlaneNamespaceOf } from '../../packs/hypershift/layout';
export { NAMESPACE, PERSISTENT_VOLUME_CLAIM } from '../../packs/kubernetes/kinds';
export { referenceAt } from '../../packs/kubernetes/references';
export { MANAGED_CLUSTER } from '../../packs/ocm/kinds';
export { INFRASTRUCTURE } from '../../packs/openshift/kinds';
