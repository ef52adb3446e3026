import type { Rules } from '../../rules/hooks';
import { EXTENSION_RULES } from './api-services';
import { BEFORE_DELETE_RULES } from './before-delete';
import { CONVENTIONS } from './conventions';
import { LOAD_BALANCER_RULES } from './load-balancers';
import { NAMESPACE_RULES } from './namespaces';
import { NODE_RULES } from './nodes';
import { OFFER_RULES } from './offers';
import { POD_RULES } from './pods';
import { VOLUME_RULES } from './volumes';
import { WORKLOAD_RULES } from './workloads';

const RULES: readonly Rules[] = [
  NAMESPACE_RULES,
  NODE_RULES,
  POD_RULES,
  LOAD_BALANCER_RULES,
  ...WORKLOAD_RULES,
  ...VOLUME_RULES,
  ...EXTENSION_RULES,
  ...OFFER_RULES,
  ...BEFORE_DELETE_RULES,
  CONVENTIONS,
];

export default RULES;
