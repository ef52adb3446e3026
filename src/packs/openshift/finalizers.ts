import type { FinalizerSpec } from '../../rules/pack';

export const FINALIZERS: readonly FinalizerSpec[] = [
  {
    name: 'machine.machine.openshift.io',
    duty: 'run the hooks, drain the Node, and delete the instance and the Node',
    leaks: 'the instance and its Node',
  },
];
