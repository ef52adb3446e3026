import type { Rules } from '../../rules/hooks';
import type { System } from '../../rules/pack';
import { EXTENSION_RULES } from './api-services';
import { CONVENTIONS } from './conventions';
import { FINALIZERS } from './finalizers';
import { KEPT_FIELDS } from './kept-fields';
import * as kinds from './kinds';
import { LOAD_BALANCER_RULES } from './load-balancers';
import { NAMESPACE_RULES } from './namespaces';
import { NODE_RULES } from './nodes';
import { POD_RULES } from './pods';
import { VOLUME_RULES } from './volumes';
import { WORKLOAD_RULES } from './workloads';

const BULK: readonly Rules[] = [
  {
    kinds: [
      kinds.EVENT,
      kinds.EVENTS_API_EVENT,
      kinds.SECRET,
      kinds.CONFIG_MAP,
      kinds.SERVICE_ACCOUNT,
      kinds.ENDPOINTS,
      kinds.ENDPOINT_SLICE,
      kinds.CONTROLLER_REVISION,
    ],
    standing: 'data',
  },
  {
    kinds: [
      kinds.REPLICA_SET,
      kinds.SERVICE,
      kinds.POD_DISRUPTION_BUDGET,
      kinds.CERTIFICATE_SIGNING_REQUEST,
      kinds.CRON_JOB,
    ],
    standing: 'part',
  },
];

export const kubernetes: System = {
  name: 'kubernetes',
  keeps: KEPT_FIELDS,
  kinds: Object.values(kinds),
  finalizers: FINALIZERS,
  rules: [
    ...BULK,
    NAMESPACE_RULES,
    NODE_RULES,
    POD_RULES,
    LOAD_BALANCER_RULES,
    ...WORKLOAD_RULES,
    ...VOLUME_RULES,
    ...EXTENSION_RULES,
    CONVENTIONS,
  ],
};
