import type { FinalizerSpec } from '../../rules/pack';

export const FINALIZERS: readonly FinalizerSpec[] = [
  {
    name: 'hive.openshift.io/deprovision',
    duty: "run the uninstall Job until the cluster's cloud resources are gone",
    leaks: 'the whole cluster, which keeps running in its cloud account',
  },
  { name: 'hive.openshift.io/dnszone', duty: 'delete the managed DNS zone', leaks: 'the zone and its records' },
];
