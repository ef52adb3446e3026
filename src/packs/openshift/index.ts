import type { System } from '../../rules/pack';
import { CLUSTER_VERSION_RULES } from './cluster-version';
import { FINALIZERS } from './finalizers';
import { KEPT_FIELDS } from './kept-fields';
import * as kinds from './kinds';
import { MACHINE_API_RULES } from './machine-api';
import { MACHINE_CONFIG_RULES } from './machine-config';
import { OPERATOR_RULES } from './operators';
import { proxyFaults } from './proxy';
import { PROXY_SUSPICION_RULES } from './proxy-suspicion';

export const openshift: System = {
  name: 'openshift',
  keeps: KEPT_FIELDS,
  kinds: Object.values(kinds),
  finalizers: FINALIZERS,
  rules: [
    CLUSTER_VERSION_RULES,
    ...OPERATOR_RULES,
    ...MACHINE_CONFIG_RULES,
    ...MACHINE_API_RULES,
    PROXY_SUSPICION_RULES,
    { interpret: proxyFaults },
  ],
};
