import type { PackLint } from '../../../rules/lint/rule';
import { broughtBy } from './brought';
import { INSTALL_CONFIG } from './install-config';
import { PLATFORM_RULES } from './platform-rules';
import { PROXY_RULES } from './proxy-rules';

export default {
  rules: [...PLATFORM_RULES, ...PROXY_RULES],
  files: [INSTALL_CONFIG],
  hints: ({ kind, value }) =>
    (kind === INSTALL_CONFIG ? broughtBy(value) : []).map(({ path, noun, teardown }) => ({
      path,
      label: `← your ${noun}: teardown keeps it`,
      detail: teardown,
    })),
} satisfies PackLint;
