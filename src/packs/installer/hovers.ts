import { BROUGHT_FIELDS } from './lint/brought';
import { oneOf, type LifecycleField, type PackHovers } from '../../rules/lint/hover';
import { INSTALL_CONFIG } from './lint/install-config';

const FIELDS: LifecycleField[] = [
  ...BROUGHT_FIELDS.flatMap(({ pattern, effect, teardown }) =>
    [pattern, ...(pattern.includes('*', -2) ? [pattern.slice(0, pattern.lastIndexOf('*'))] : [])].map((place) => ({
      pattern: place,
      effect: `${effect} ${teardown}`,
    })),
  ),
  {
    pattern: ['baseDomain'],
    effect:
      "The cluster's domain is <name>.<baseDomain>. Its public zone is always yours: teardown deletes only the cluster's own records from it.",
  },
  {
    pattern: ['publish'],
    effect: 'Whether the API and the routes are reached from the Internet.',
    here: oneOf({ Internal: 'No public DNS records are made.' }),
  },
  {
    pattern: ['proxy'],
    effect:
      "Becomes the cluster's Proxy object. Operators pass it to their operands; other Pods do not get it by themselves.",
  },
  {
    pattern: ['proxy', 'noProxy'],
    effect:
      'Hosts that are reached direct, separated by commas. example.com covers itself and its subdomains, .example.com only the subdomains. A CIDR matches addresses, never names.',
  },
].map((field) => ({ on: [INSTALL_CONFIG], anyCase: true, ...field }));

export default { fields: FIELDS } satisfies PackHovers;
