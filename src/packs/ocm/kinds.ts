import { kindsIn } from '../../rules/pack';

const cluster = kindsIn('cluster.open-cluster-management.io');
export const MANAGED_CLUSTER = cluster('ManagedCluster', {
  watched: true,
  namespaced: false,
  isCluster: true,
  shortNames: ['mcl', 'mcls'],
});

const addOn = kindsIn('addon.open-cluster-management.io');
export const MANAGED_CLUSTER_ADD_ON = addOn('ManagedClusterAddOn', { watched: true, shortNames: ['mca', 'mcas'] });

const work = kindsIn('work.open-cluster-management.io');
export const MANIFEST_WORK = work('ManifestWork');
export const APPLIED_MANIFEST_WORK = work('AppliedManifestWork', { namespaced: false });

const operator = kindsIn('operator.open-cluster-management.io');
export const KLUSTERLET = operator('Klusterlet', { namespaced: false });
