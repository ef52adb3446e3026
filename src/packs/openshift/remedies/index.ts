import { instanceOf } from '../../../rules/remedies/cloud-refs';
import type { PackRemedies } from '../../../rules/remedies/remedy';
import { applyProxy } from './proxy';

export default {
  remedies: [applyProxy],
  finalizers: { leaks: { 'machine.machine.openshift.io': instanceOf } },
} satisfies PackRemedies;
