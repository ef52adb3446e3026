import { oneOf, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { PROXY } from './kinds';
import { CONFIG_MAP, SECRET } from '../kubernetes/kinds';

const FIELDS: LifecycleField[] = [
  {
    pattern: ['spec', 'managementState'],
    effect: 'Whether the operator writes its operands.',
    here: oneOf({
      Unmanaged: 'The operator leaves them alone and reports Unknown, so an upgrade waits on it.',
      Removed: 'The operator deletes them.',
    }),
  },
];

export default {
  fields: FIELDS,
  references: [
    { on: [PROXY], tail: ['trustedCA', 'name'], target: CONFIG_MAP, namespace: 'openshift-config' },
    ...['credentialsSecret', 'userDataSecret'].map((key) => ({ tail: [key, 'name'], target: SECRET })),
  ],
} satisfies PackHovers;
