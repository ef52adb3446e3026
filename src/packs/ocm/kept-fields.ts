import type { KeptFields } from '../../redaction/kept-fields';
import * as kinds from './kinds';

export const KEPT_FIELDS: readonly KeptFields[] = [
  { kinds: [kinds.MANAGED_CLUSTER], paths: ['status.clusterClaims'] },
  { kinds: [kinds.MANIFEST_WORK], words: ['status.resourceStatus.manifests.statusFeedback.values.fieldValue'] },
];
