import type { Rules } from '../../rules/hooks';
import { NODE, POD } from '../kubernetes/kinds';
import { NODE_CLAIM, NODE_POOL } from './kinds';
import { poolsAwaitedBy, refusedPods } from './pending-pods';
import { isWithinGracePeriod, terminationCauses, volumeCauses } from './termination';

const RULES: readonly Rules[] = [
  { kinds: [NODE_POOL], audit: refusedPods },
  { kinds: [NODE_CLAIM], isExcused: isWithinGracePeriod, inspect: volumeCauses },
  { kinds: [NODE], inspect: terminationCauses },
  { kinds: [POD], inspect: poolsAwaitedBy },
];

export default RULES;
