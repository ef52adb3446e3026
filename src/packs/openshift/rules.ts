import type { Rules } from '../../rules/hooks';
import { CLUSTER_VERSION_RULES } from './cluster-version';
import { MACHINE_API_RULES } from './machine-api';
import { MACHINE_CONFIG_RULES } from './machine-config';
import { OPERATOR_ORDER_RULES } from './operator-order';
import { OPERATOR_RULES } from './operators';
import { proxyFaults } from './proxy';
import { PROXY_SUSPICION_RULES } from './proxy-suspicion';

const RULES: readonly Rules[] = [
  CLUSTER_VERSION_RULES,
  OPERATOR_RULES,
  OPERATOR_ORDER_RULES,
  ...MACHINE_CONFIG_RULES,
  ...MACHINE_API_RULES,
  PROXY_SUSPICION_RULES,
  { interpret: proxyFaults },
];

export default RULES;
