import type { FindingCode } from '../../rules/finding-code';
import type { Finding } from '../../model/report';

/** For the codes that do not read well as words. Each fits a side bar of the default width. */
const TITLES: Readonly<Partial<Record<FindingCode, string>>> = {
  'apiservice-unavailable': 'API service unavailable',
  'budget-blocks-drain': 'Budget blocks a drain',
  'cause-unknown': 'No cause found',
  'controller-panic': 'Controller panics',
  'dependency-in-use': 'Resource still in use',
  'dns-error': 'Name does not resolve',
  'finalizer-held': 'Finalizer not released',
  'hook-pending': 'Hook holds the deletion',
  'image-pull-failed': 'Image cannot be pulled',
  'invalid-configuration': 'Invalid setting',
  'network-error': 'Connection fails',
  'pod-unschedulable': 'Pod fits on no node',
  'posthook-missed': 'Post-hook never ran',
  'quota-exceeded': 'Out of quota or capacity',
  'reference-missing': 'Needed object missing',
  'rollout-hidden': 'Rollout not reported',
  'run-failed': 'Failed, with no retry',
  'status-false': 'Status is wrong',
  throttled: 'Rate limited',
  'volume-in-use': 'Volume still in use',
  'volume-not-detached': 'Volume attachment stuck',
  'volume-unbound': 'Claim has no volume',
  'webhook-denied': 'Webhook denies a write',
};

const BY_CODE: ReadonlyMap<string, string> = new Map(Object.entries(TITLES));

/** The cause in a few words. */
export function findingTitle({ code }: Pick<Finding, 'code'>): string {
  return BY_CODE.get(code) ?? code.charAt(0).toUpperCase() + code.slice(1).replaceAll('-', ' ');
}
