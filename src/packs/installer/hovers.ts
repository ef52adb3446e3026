import { BROUGHT_FIELDS } from './lint/brought';
import { INSTALL_CONFIG } from '../../manifests/kinds';
import { oneOf, type LifecycleField } from '../../rules/lint/hover';

export const INSTALLER_FIELDS: LifecycleField[] = [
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
].map((field) => ({ on: [INSTALL_CONFIG], ...field }));

export default INSTALLER_FIELDS;
