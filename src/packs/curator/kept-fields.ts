import type { KeptFields } from '../../redaction/kept-fields';
import { JOB } from '../kubernetes/kinds';
import * as kinds from './kinds';
import { MARKER } from './runs';

export const KEPT_FIELDS: readonly KeptFields[] = [
  {
    kinds: [kinds.CLUSTER_CURATOR],
    paths: [
      'operation',
      'spec.inventory',
      'spec.upgrade.desiredUpdate',
      'spec.upgrade.intermediateUpdate',
      'spec.*.towerAuthSecret',
      'spec.*.*hook.name',
      'spec.*.*hook.*_tags',
    ],
    // A variable that names a cluster tells whose hook a job is.
    objectNames: ['spec.*.*hook.extra_vars'],
    annotations: [MARKER],
  },
  {
    kinds: [kinds.ANSIBLE_JOB],
    paths: [
      'spec.*_template_name',
      'spec.*_tags',
      'spec.inventory',
      'spec.tower_auth_secret',
      'status.ansibleJobResult.url',
    ],
    objectNames: ['spec.extra_vars'],
    annotations: ['jobtype'],
  },
  // The last argument of a curator's step is its cluster.
  { kinds: [JOB], objectNames: ['command', 'args'].map((list) => `spec.template.spec.initContainers.${list}`) },
];
