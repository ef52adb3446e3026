import type { KeptFields } from '../../redaction/kept-fields';
import * as kinds from './kinds';

export const KEPT_FIELDS: readonly KeptFields[] = [
  {
    paths: ['metadata.ownerReferences'],
    annotations: ['volume.kubernetes.io/*', 'volume.beta.kubernetes.io/*', 'deployment.kubernetes.io/*'],
  },
  {
    kinds: [kinds.EVENT, kinds.EVENTS_API_EVENT],
    paths: ['reason', 'action', 'message', 'note', 'involvedObject', 'regarding', 'related', 'source', 'reporting*'],
  },
  {
    kinds: [kinds.NODE],
    paths: ['spec.taints', 'status.nodeInfo', 'status.capacity', 'status.allocatable', 'status.volumes*'],
  },
  { kinds: [kinds.POD], paths: ['spec.tolerations'] },
  { kinds: [kinds.RESOURCE_QUOTA], paths: ['spec.hard', 'status'] },
  { kinds: [kinds.PERSISTENT_VOLUME], paths: ['spec.csi.volumeHandle', 'spec.awsElasticBlockStore.volumeID'] },
  { kinds: [kinds.VOLUME_ATTACHMENT], paths: ['spec.attacher'] },
  { kinds: [kinds.CERTIFICATE_SIGNING_REQUEST], paths: ['spec.username', 'spec.usages'] },
  {
    kinds: [kinds.CUSTOM_RESOURCE_DEFINITION],
    paths: ['spec.group', 'spec.names', 'spec.conversion.webhook.clientConfig.service'],
  },
  // Whole, so that one that is deleted can be put back from the journal. A CA bundle is public, and a URL may not be.
  { kinds: [kinds.API_SERVICE], paths: ['spec'] },
  {
    kinds: [kinds.VALIDATING_WEBHOOK_CONFIGURATION, kinds.MUTATING_WEBHOOK_CONFIGURATION],
    paths: [
      'webhooks.clientConfig.service',
      'webhooks.clientConfig.caBundle',
      'webhooks.rules',
      'webhooks.*Selector',
      'webhooks.matchConditions',
      'webhooks.sideEffects',
    ],
  },
];
