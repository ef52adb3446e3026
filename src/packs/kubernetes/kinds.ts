import { kindsIn } from '../../rules/pack';

// Pods, Events, Secrets and workloads are too many to watch everywhere: they are read where the search leads.

const core = kindsIn('');
export const NAMESPACE = core('Namespace', { watched: true, namespaced: false, shortNames: ['ns'] });
export const NODE = core('Node', { watched: true, namespaced: false, shortNames: ['no'] });
export const POD = core('Pod', { shortNames: ['po'] });
export const EVENT = core('Event', { shortNames: ['ev'] });
export const SECRET = core('Secret');
export const CONFIG_MAP = core('ConfigMap', { shortNames: ['cm'] });
export const SERVICE = core('Service', { shortNames: ['svc'] });
export const SERVICE_ACCOUNT = core('ServiceAccount', { shortNames: ['sa'] });
export const ENDPOINTS = core('Endpoints', { shortNames: ['ep'], plural: 'endpoints' });
export const PERSISTENT_VOLUME_CLAIM = core('PersistentVolumeClaim', { swept: true, shortNames: ['pvc'] });
export const PERSISTENT_VOLUME = core('PersistentVolume', { swept: true, namespaced: false, shortNames: ['pv'] });
export const RESOURCE_QUOTA = core('ResourceQuota', { shortNames: ['quota'] });

const apps = kindsIn('apps');
export const DEPLOYMENT = apps('Deployment', { swept: true, shortNames: ['deploy'] });
export const REPLICA_SET = apps('ReplicaSet', { shortNames: ['rs'] });
export const STATEFUL_SET = apps('StatefulSet', { swept: true, shortNames: ['sts'] });
export const DAEMON_SET = apps('DaemonSet', { swept: true, shortNames: ['ds'] });
export const CONTROLLER_REVISION = apps('ControllerRevision');

const batch = kindsIn('batch');
export const JOB = batch('Job');
export const CRON_JOB = batch('CronJob', { shortNames: ['cj'] });

const events = kindsIn('events.k8s.io');
export const EVENTS_API_EVENT = events('Event');

const policy = kindsIn('policy');
export const POD_DISRUPTION_BUDGET = policy('PodDisruptionBudget', { shortNames: ['pdb'] });

const discovery = kindsIn('discovery.k8s.io');
export const ENDPOINT_SLICE = discovery('EndpointSlice');

const storage = kindsIn('storage.k8s.io');
export const STORAGE_CLASS = storage('StorageClass', { namespaced: false, shortNames: ['sc'] });
export const VOLUME_ATTACHMENT = storage('VolumeAttachment', { namespaced: false });

const certificates = kindsIn('certificates.k8s.io');
export const CERTIFICATE_SIGNING_REQUEST = certificates('CertificateSigningRequest', {
  namespaced: false,
  shortNames: ['csr'],
});

const admission = kindsIn('admissionregistration.k8s.io');
export const VALIDATING_WEBHOOK_CONFIGURATION = admission('ValidatingWebhookConfiguration', { namespaced: false });
export const MUTATING_WEBHOOK_CONFIGURATION = admission('MutatingWebhookConfiguration', { namespaced: false });

const registration = kindsIn('apiregistration.k8s.io');
export const API_SERVICE = registration('APIService', { watched: true, namespaced: false });

const extensions = kindsIn('apiextensions.k8s.io');
export const CUSTOM_RESOURCE_DEFINITION = extensions('CustomResourceDefinition', {
  namespaced: false,
  shortNames: ['crd', 'crds'],
});
