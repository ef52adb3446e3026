import { textAt } from '../../../model/field';
import { labelOf, refOf } from '../../../model/object';
import { isKind } from '../../../model/ref';
import { cloudRefs, instanceOf } from '../../../rules/remedies/cloud-refs';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { CLUSTER } from '../kinds';
import { drains } from './drains';

export default {
  drains,
  pauses: {
    members(snapshot, object) {
      const { namespace = '', name } = refOf(object);
      // Where OpenShift's Machine API is in charge, its Cluster API twins are paused on purpose.
      if (!isKind(object, CLUSTER) || namespace === 'openshift-cluster-api') return [];
      return snapshot
        .inNamespace(namespace)
        .filter((member) => labelOf(member, 'cluster.x-k8s.io/cluster-name') === name);
    },
  },
  finalizers: {
    leaks: {
      'awsmachine.infrastructure.cluster.x-k8s.io': instanceOf,
      'awscluster.infrastructure.cluster.x-k8s.io': (cluster) =>
        cloudRefs('aws', 'LoadBalancer', textAt(cluster, 'status', 'networkStatus', 'apiServerElb', 'name')),
    },
  },
} satisfies PackRemedies;
