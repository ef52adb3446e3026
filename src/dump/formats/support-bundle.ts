// A troubleshoot.sh support bundle: `cluster-resources/KIND/NAMESPACE.json`, beside what its other collectors wrote.
import { parseJson } from '../../logs/pairs';
import { fieldsAt, textsAt, timeAt } from '../../model/field';
import { groupOf } from '../../model/ref';
import { COLLECTION_TIME } from '../clock';
import { withKind, type Note, type Place, type Shelf } from './place';

/** By the bundle's name for each. Older bundles hold bare arrays, whose items have no kind. */
const KINDS = new Map<string, readonly [apiVersion: string, kind: string, plural?: string]>([
  ['namespaces', ['v1', 'Namespace']],
  ['nodes', ['v1', 'Node']],
  ['pods', ['v1', 'Pod']],
  ['events', ['v1', 'Event']],
  ['services', ['v1', 'Service']],
  ['endpoints', ['v1', 'Endpoints']],
  ['configmaps', ['v1', 'ConfigMap']],
  ['serviceaccounts', ['v1', 'ServiceAccount']],
  ['limitranges', ['v1', 'LimitRange']],
  ['resource-quota', ['v1', 'ResourceQuota', 'resourcequotas']],
  ['pvs', ['v1', 'PersistentVolume', 'persistentvolumes']],
  ['pvcs', ['v1', 'PersistentVolumeClaim', 'persistentvolumeclaims']],
  ['deployments', ['apps/v1', 'Deployment']],
  ['replicasets', ['apps/v1', 'ReplicaSet']],
  ['statefulsets', ['apps/v1', 'StatefulSet']],
  ['daemonsets', ['apps/v1', 'DaemonSet']],
  ['jobs', ['batch/v1', 'Job']],
  ['cronjobs', ['batch/v1', 'CronJob']],
  ['leases', ['coordination.k8s.io/v1', 'Lease']],
  ['endpointslices', ['discovery.k8s.io/v1', 'EndpointSlice']],
  ['pod-disruption-budgets', ['policy/v1', 'PodDisruptionBudget', 'poddisruptionbudgets']],
  ['ingress', ['networking.k8s.io/v1', 'Ingress', 'ingresses']],
  ['network-policy', ['networking.k8s.io/v1', 'NetworkPolicy', 'networkpolicies']],
  ['storage-classes', ['storage.k8s.io/v1', 'StorageClass', 'storageclasses']],
  ['volumeattachments', ['storage.k8s.io/v1', 'VolumeAttachment']],
  ['certificatesigningrequests', ['certificates.k8s.io/v1', 'CertificateSigningRequest']],
  ['custom-resource-definitions', ['apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'customresourcedefinitions']],
  ...['Validating', 'Mutating'].map((sort): [string, [string, string, string]] => [
    `${sort.toLowerCase()}-webhook-configurations`,
    ['admissionregistration.k8s.io/v1', `${sort}WebhookConfiguration`, `${sort.toLowerCase()}webhookconfigurations`],
  ]),
]);

const RESOURCES = /^(?:(.*)\/)?cluster-resources\/(.+)$/;
const LOG = /^pods\/logs\/(?<namespace>[^/]+)\/(?<pod>[^/]+)\/(?<container>[^/]+?)(?<previous>-previous)?\.log$/;
const LIST = /^(custom-resources\/)?([^/]+?)(?:\/([^/]+))?\.(?:json|yaml)$/;
const ERRORS = /^(?:custom-resources\/)?([^/]+)-errors\.json$/;
/** These hold no objects. The pull secrets' file has registry logins. */
const OTHER = /^(?:auth-cani-list|image-pull-secrets)\/|^(?:groups|resources|license)\.json$|-logs-errors\.log$/;

function builtInShelf(name: string, namespace: string): Shelf | undefined {
  const [apiVersion, kind, plural = name] = KINDS.get(name) ?? [];
  // Told which namespaces to take, the collector writes just those, as an array.
  const holds = name === 'namespaces' ? 'typed-list' : 'list';
  return apiVersion ? { holds, namespace, group: groupOf(apiVersion), plural, kind } : undefined;
}

function customShelf(definition: string, namespace = ''): Shelf | undefined {
  const [, plural, group] = /^([^.]+)\.(.+)$/.exec(definition) ?? [];
  return plural && group ? { holds: 'list', namespace, group, plural } : undefined;
}

/** An array for a cluster-scoped kind. Otherwise a map, by namespace or by `CRD[/NAMESPACE]`. */
function failures(name: string, text: string): Note[] {
  const errors = parseJson(text);
  const byKey = [...textsAt(errors).map((error) => ['', error] as const), ...Object.entries(fieldsAt(errors))];
  return byKey.flatMap(([key, error]): Note[] => {
    const [definition = '', namespace] = key.split('/');
    const shelf = name === 'custom-resources' ? customShelf(definition, namespace) : builtInShelf(name, key);
    return shelf && typeof error === 'string' ? [{ type: 'failed', shelf, error }] : [];
  });
}

function metricsTime(text: string): Note[] {
  const time = timeAt(parseJson(text), 'node', 'cpu', 'time');
  return time ? [{ type: 'time', mark: { time, basis: "the bundle's node metrics", holdsFor: COLLECTION_TIME } }] : [];
}

function contentsOf(inside: string): Place {
  if (OTHER.test(inside)) return { notes: () => [] };
  const log = LOG.exec(inside)?.groups;
  if (log) return { log: { ...log, previous: log.previous !== undefined } };
  const failed = ERRORS.exec(inside)?.[1];
  if (failed) return { notes: (text) => failures(failed, text) };
  const [, isCustom, name = '', namespace = ''] = LIST.exec(inside) ?? [];
  if (isCustom) return { shelf: customShelf(name, namespace) };
  const [apiVersion, kind] = KINDS.get(name) ?? [];
  return apiVersion && kind ? { shelf: builtInShelf(name, namespace), repair: withKind(apiVersion, kind) } : {};
}

export function supportBundlePlace(path: string): Place | undefined {
  if (/(?:^|\/)node-metrics\/[^/]+\.json$/.test(path)) return { notes: metricsTime };
  const [, root = '', inside] = (path.includes('cluster-resources/') && RESOURCES.exec(path)) || [];
  const place = inside ? contentsOf(inside) : {};
  return Object.values(place).some(Boolean) ? { root, collection: root, ...place } : undefined;
}
