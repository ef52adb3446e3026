import type { KeptFields } from '../../redaction/kept-fields';
import * as kinds from './kinds';

export const KEPT_FIELDS: readonly KeptFields[] = [
  {
    annotations: ['cluster', 'nodePool', 'destroy-grace-period'].map((key) => `hypershift.openshift.io/${key}`),
  },
  {
    kinds: [kinds.HOSTED_CLUSTER, kinds.HOSTED_CONTROL_PLANE, kinds.NODE_POOL],
    paths: [
      'spec.pausedUntil',
      'spec.dns',
      'spec.issuerURL',
      'spec.olmCatalogPlacement',
      'spec.platform.aws.rolesRef',
      'spec.platform.aws.resourceTags',
      'spec.configuration.proxy',
    ],
  },
  { kinds: [kinds.AWS_ENDPOINT_SERVICE], paths: ['spec.resourceTags'] },
];
