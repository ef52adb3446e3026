import type { KeptFields } from '../../redaction/kept-fields';

export const KEPT_FIELDS: readonly KeptFields[] = [
  {
    annotations: [
      'cluster.x-k8s.io/*',
      'pre-drain.delete.hook.machine.cluster.x-k8s.io/*',
      'pre-terminate.delete.hook.machine.cluster.x-k8s.io/*',
      'runtime.cluster.x-k8s.io/pending-hooks',
      'metal3.io/BareMetalHost',
    ],
    // They keep a manager from seeing some objects.
    flags: ['--namespace', '--watch-filter'],
  },
  {
    kinds: [{ group: 'infrastructure.cluster.x-k8s.io', kind: 'AWSCluster' }],
    paths: ['spec.network.securityGroupOverrides', 'spec.network.*.tags', 'spec.additionalTags'],
  },
];
