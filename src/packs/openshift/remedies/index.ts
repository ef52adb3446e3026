import { labelOf, namespaceOf, ownersOf } from '../../../model/object';
import { instanceOf } from '../../../rules/remedies/cloud-refs';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { drains } from './drains';
import { applyProxy } from './proxy';

export default {
  remedies: [applyProxy],
  drains,
  operatorOf(object) {
    const [owner] = ownersOf(object);
    if (labelOf(object, 'olm.owner') || owner?.kind === 'ClusterServiceVersion')
      return 'The Operator Lifecycle Manager';
    if (owner?.kind === 'ClusterVersion') return 'The cluster version operator';
    return !owner && namespaceOf(object)?.startsWith('openshift-') ? 'An OpenShift operator' : undefined;
  },
  finalizers: { leaks: { 'machine.machine.openshift.io': instanceOf } },
} satisfies PackRemedies;
