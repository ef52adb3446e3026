import { conditionOf, isStatusBehind } from '../../model/condition';
import { at, numberAt, textAt } from '../../model/field';
import { namespaceOf, type KubeObject } from '../../model/object';
import type { Rules } from '../../rules/hooks';
import type { StepSpec } from '../../rules/steps';
import { isReleaseOf, releaseSteps } from '../openshift/release-history';
import { HOSTED_CLUSTER, NODE_POOL } from './kinds';
import { nodePoolsOf } from './layout';

const imageOf = (object: KubeObject): string | undefined => textAt(object, 'spec', 'release', 'image');

function poolSteps(pool: KubeObject): StepSpec[] {
  const [image, version] = [imageOf(pool), textAt(pool, 'status', 'version')];
  const isUpdating = conditionOf(pool, 'UpdatingVersion')?.status === 'True';
  const isEmpty = numberAt(pool, 'spec', 'replicas') === 0 && !numberAt(pool, 'status', 'replicas');
  const runsIt = (image ? isReleaseOf(image, { version }) : undefined) ?? !isStatusBehind(pool);
  return [
    { title: 'Accept the release', isDone: isEmpty || runsIt || isUpdating },
    { title: 'Update the nodes', isDone: isEmpty || (runsIt && !isUpdating && version !== undefined) },
  ];
}

export const UPGRADE_RULES: readonly Rules[] = [
  { kinds: [NODE_POOL], upgradeSteps: poolSteps },
  {
    kinds: [HOSTED_CLUSTER],
    upgradeSteps(cluster, inquiry) {
      // Each pool has a release of its own, and may stay behind the control plane.
      const pools = nodePoolsOf(cluster, inquiry).filter((pool) => poolSteps(pool).some(({ isDone }) => !isDone));
      return [
        ...releaseSteps(cluster, { image: imageOf(cluster) }, at(cluster, 'status', 'version', 'history', 0), []),
        {
          title: 'Bring each NodePool to its own release',
          isDone: pools.length === 0,
          isUnread: inquiry.isHidden(NODE_POOL, namespaceOf(cluster)),
          waitsOn: pools,
        },
      ];
    },
  },
];
