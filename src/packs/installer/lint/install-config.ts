import type { FileKind } from '../../../rules/lint/rule';

const KEYS = ['baseDomain', 'controlPlane', 'compute', 'pullSecret', 'additionalTrustBundlePolicy'];

export const INSTALL_CONFIG: FileKind = {
  group: 'install.openshift.io',
  kind: 'InstallConfig',
  fileName: /(?:^|[\\/])install-config[^\\/]*$/,
  // A chart's values may hold `baseDomain` too, so one key alone is not enough.
  matches(value, hasFileName) {
    const keys = KEYS.filter((key) => key in value).length;
    if (hasFileName) return keys > 0 || ['apiVersion', 'metadata', 'platform'].some((key) => key in value);
    return value.apiVersion === 'v1' ? keys > 0 : keys > 1 && 'platform' in value && 'metadata' in value;
  },
};
