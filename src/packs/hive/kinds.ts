import { kindsIn } from '../../rules/pack';

const hive = kindsIn('hive.openshift.io');
export const CLUSTER_DEPLOYMENT = hive('ClusterDeployment', { watched: true, isCluster: true, shortNames: ['cd'] });
export const CLUSTER_PROVISION = hive('ClusterProvision');
export const CLUSTER_DEPROVISION = hive('ClusterDeprovision', { shortNames: ['cdr'] });
export const DNS_ZONE = hive('DNSZone');
