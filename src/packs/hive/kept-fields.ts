import type { KeptFields } from '../../redaction/kept-fields';
import * as kinds from './kinds';

export const KEPT_FIELDS: readonly KeptFields[] = [{ kinds: [kinds.CLUSTER_PROVISION], paths: ['spec.installLog'] }];
