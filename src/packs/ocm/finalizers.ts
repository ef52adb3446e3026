import type { FinalizerSpec } from '../../rules/pack';

export const FINALIZERS: readonly FinalizerSpec[] = [
  {
    name: 'cluster.open-cluster-management.io/api-resource-cleanup',
    duty: "remove the cluster's add-ons, ManifestWorks and roles from the hub",
    leaks: "those objects, in the cluster's namespace",
  },
  {
    name: 'managedcluster-import-controller.open-cluster-management.io/cleanup',
    duty: "remove the cluster's import objects from the hub",
    leaks: "the cluster's namespace",
  },
  {
    name: 'managedcluster-import-controller.open-cluster-management.io/manifestwork-cleanup',
    duty: 'remove the klusterlet',
    leaks: 'the klusterlet and its agents',
  },
  {
    name: 'cluster.open-cluster-management.io/manifest-work-cleanup',
    duty: 'delete what the work applied',
    leaks: 'those objects, on the managed cluster',
    releasedBy: 'the work agent on the managed cluster',
  },
  {
    name: 'addon.open-cluster-management.io/addon-pre-delete',
    duty: "run the add-on's pre-delete hook",
    leaks: 'whatever the hook would clean up',
  },
  {
    name: 'addon.open-cluster-management.io/hosting-addon-pre-delete',
    duty: "run the add-on's pre-delete hook on the hosting cluster",
    leaks: 'whatever the hook would clean up',
  },
  {
    name: 'addon.open-cluster-management.io/hosting-manifests-cleanup',
    duty: 'remove the add-on from the hosting cluster',
    leaks: "the add-on's workloads there",
  },
];
