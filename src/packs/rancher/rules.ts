import { namespaceOf } from '../../model/object';
import type { Rules } from '../../rules/hooks';
import { CLUSTER } from '../cluster-api/kinds';
import { RKE_CONTROL_PLANE } from './kinds';
import { controlPlaneNameOf, operationOf } from './operations';

const RULES: readonly Rules[] = [
  {
    kinds: [CLUSTER],
    pauseHolder(cluster, inquiry) {
      const name = controlPlaneNameOf(cluster);
      const controlPlane = name ? inquiry.get(RKE_CONTROL_PLANE, namespaceOf(cluster), name) : undefined;
      return controlPlane && operationOf(controlPlane) ? controlPlane : undefined;
    },
  },
];

export default RULES;
