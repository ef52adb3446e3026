import type { PackLint } from '../../../rules/lint/rule';
import { CLUSTER_VERSION } from '../kinds';
import { OVERRIDE_RULES } from './overrides';
import { PROVIDER_PROXY_RULE } from './provider-proxy';

export default { rules: [...OVERRIDE_RULES, PROVIDER_PROXY_RULE], kinds: [CLUSTER_VERSION] } satisfies PackLint;
