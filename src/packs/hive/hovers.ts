import type { PackHovers } from '../../rules/lint/hover';
import { CLUSTER_DEPLOYMENT, CLUSTER_DEPROVISION, CLUSTER_PROVISION } from './kinds';

const on = [CLUSTER_DEPLOYMENT, CLUSTER_DEPROVISION, CLUSTER_PROVISION];

export default {
  references: [
    { on, tail: ['clusterDeploymentRef', 'name'], target: CLUSTER_DEPLOYMENT },
    { on, tail: ['provisionRef', 'name'], target: CLUSTER_PROVISION },
    { on, tail: ['imageSetRef', 'name'], target: { group: CLUSTER_DEPLOYMENT.group, kind: 'ClusterImageSet' } },
  ],
} satisfies PackHovers;
