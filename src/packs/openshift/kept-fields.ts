import type { KeptFields } from '../../redaction/kept-fields';
import * as kinds from './kinds';

export const KEPT_FIELDS: readonly KeptFields[] = [
  {
    annotations: [
      ...['state', 'reason', 'currentConfig', 'desiredConfig', 'desiredDrain', 'lastAppliedDrain'].map(
        (key) => `machineconfiguration.openshift.io/${key}`,
      ),
      'machine.openshift.io/machine',
      'config.openshift.io/inject-proxy',
      'argocd.argoproj.io/tracking-id',
    ],
    variables: ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY', 'http_proxy', 'https_proxy', 'no_proxy'],
  },
  { kinds: [kinds.PROXY], paths: ['spec.*Proxy', 'status.*Proxy'] },
  { kinds: [kinds.CLUSTER_OPERATOR], paths: ['status.relatedObjects', 'status.versions', 'status.extension'] },
  { kinds: [kinds.CLUSTER_VERSION], paths: ['status.history', 'status.conditionalUpdates'] },
  { kinds: [kinds.MAPI_MACHINE], paths: ['spec.lifecycleHooks'] },
];
