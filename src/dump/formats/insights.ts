// An archive of OpenShift's Insights operator. Older ones name their files with no `.json`.
import { parseJson } from '../../logs/pairs';
import { at, fieldsAt, isFields, listAt, numberAt, textAt, textsAt } from '../../model/field';
import { groupOf } from '../../model/ref';
import { COLLECTION_TIME, type TimeMark } from '../clock';
import { latest } from '../object-times';
import { withKind, type Note, type Place, type Repair } from './place';

const CONFIG = 'config.openshift.io/v1';
const ADMISSION = 'admissionregistration.k8s.io/v1';
const RBAC = 'rbac.authorization.k8s.io/v1';

/** By the file or folder under `config/`. */
const KINDS = new Map<string, readonly [apiVersion: string, kind: string]>([
  ['version', [CONFIG, 'ClusterVersion']],
  ['clusteroperator', [CONFIG, 'ClusterOperator']],
  ['apiserver', [CONFIG, 'APIServer']],
  ['authentication', [CONFIG, 'Authentication']],
  ['featuregate', [CONFIG, 'FeatureGate']],
  ['image', [CONFIG, 'Image']],
  ['infrastructure', [CONFIG, 'Infrastructure']],
  ['ingress', [CONFIG, 'Ingress']],
  ['network', [CONFIG, 'Network']],
  ['oauth', [CONFIG, 'OAuth']],
  ['proxy', [CONFIG, 'Proxy']],
  ['schedulers', [CONFIG, 'Scheduler']],
  ['node', ['v1', 'Node']],
  ['pod', ['v1', 'Pod']],
  ['persistentvolumes', ['v1', 'PersistentVolume']],
  ['pdbs', ['policy/v1', 'PodDisruptionBudget']],
  ['storage/storageclasses', ['storage.k8s.io/v1', 'StorageClass']],
  ['crd', ['apiextensions.k8s.io/v1', 'CustomResourceDefinition']],
  ['mutatingwebhookconfigurations', [ADMISSION, 'MutatingWebhookConfiguration']],
  ['validatingwebhookconfigurations', [ADMISSION, 'ValidatingWebhookConfiguration']],
  ['clusterrolebinding', [RBAC, 'ClusterRoleBinding']],
  ['securitycontextconstraint', ['security.openshift.io/v1', 'SecurityContextConstraints']],
  ['hostsubnet', ['network.openshift.io/v1', 'HostSubnet']],
]);

/** Gatherers that list one kind, and write one record for each object. */
const GATHERERS = new Map<string, readonly [apiVersion: string, kind: string, plural: string]>([
  ['nodes', ['v1', 'Node', 'nodes']],
  ['machine_config_pools', ['machineconfiguration.openshift.io/v1', 'MachineConfigPool', 'machineconfigpools']],
  ['machines', ['machine.openshift.io/v1beta1', 'Machine', 'machines']],
  ['machine_sets', ['machine.openshift.io/v1beta1', 'MachineSet', 'machinesets']],
  ['operators', [CONFIG, 'ClusterOperator', 'clusteroperators']],
  ['version', [CONFIG, 'ClusterVersion', 'clusterversions']],
]);

const IN_CONFIG = /^(?:(.*)\/)?config\/((?:storage\/)?[a-z]+)(?:\.json|\/(.+))?$/;
const LOGS = [
  /(?:^|\/)config\/pod\/(?<namespace>[^/]+)\/logs\/(?<pod>[^/]+)\/(?<container>[^/]+)_(?:current|(?<previous>previous))\.log$/,
  /(?:^|\/)config\/pod\/(?<namespace>[^/]+)\/logs\/(?<pod>[^/]+)\/[^/]+\.log$/,
  /(?:^|\/)namespaces\/(?<namespace>[^/]+)\/pods\/(?<pod>[^/]+)\/containers\/(?<container>[^/]+)\/logs(?<previous>-previous)?\/[^/]+$/,
];
const OPERATOR_SETTINGS = /(?:^|\/)config\/clusteroperator\/[^/]+\/[^/]+\/(?:([^/]+)\/)?[^/]+$/;
const REGISTRY = /\/imageregistry\.operator\.openshift\.io\/(config|imagepruner)\/[^/]+$/;
const CONDITIONAL = /(?:^|\/)conditional\/namespaces\/[^/]+\/(pods|imagestreams)\/.+\.json$/;
const EVENTS = /(?:^|\/)events\/[^/]+$/;
const REPORT = /^(?:(.*)\/)?insights-operator\/gathers\.json$/;
const ARCHIVE_NAME = /insights-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)(\d\d)(?!.*insights-\d{4})/;

/** Its events keep no object's name, but the kubelet's messages name their Pod as `NAME_NAMESPACE(UID)`. */
const asEvent: Repair = (value, index) => {
  const [namespace, reason, message = ''] = ['namespace', 'reason', 'message'].map((key) => textAt(value, key));
  if (!namespace || !at(value, 'lastTimestamp') || at(value, 'metadata')) return value;
  const [, name, inNamespace, uid] = /[\s=]"?([a-z\d][a-z\d.-]*)_([a-z\d-]+)\(([\da-f-]{32,36})\)/.exec(message) ?? [];
  return {
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: `insights.${index}`, namespace },
    involvedObject: inNamespace === namespace ? { apiVersion: 'v1', kind: 'Pod', namespace, name, uid } : {},
    type: at(value, 'type'),
    reason,
    message,
    lastTimestamp: at(value, 'lastTimestamp'),
  };
};

/** Of an operator's own settings it keeps the name and the spec. */
function asOperatorSettings(namespace: string | undefined): Repair {
  return (value) => {
    if (!isFields(value) || value.metadata || !textAt(value, 'name')) return value;
    const { name, ...rest } = value;
    return { ...rest, metadata: namespace ? { name, namespace } : { name } };
  };
}

/** A signing request is written with Go's field names. */
const asSigningRequest: Repair = (value) =>
  at(value, 'ObjectMeta')
    ? {
        apiVersion: 'certificates.k8s.io/v1',
        kind: 'CertificateSigningRequest',
        metadata: fieldsAt(value, 'ObjectMeta'),
        spec: { username: at(value, 'Spec', 'UserName'), signerName: at(value, 'Spec', 'SignerName') },
        status: { conditions: listAt(value, 'Status', 'Conditions') },
      }
    : value;

function gathererNotes(text: string): Note[] {
  return listAt(parseJson(text), 'status_reports').flatMap((report): Note[] => {
    const [apiVersion, kind, plural] = GATHERERS.get(textAt(report, 'name')?.replace('clusterconfig/', '') ?? '') ?? [];
    if (!apiVersion || !kind || !plural) return [];
    const group = groupOf(apiVersion);
    const [error] = textsAt(report, 'errors');
    if (error) return [{ type: 'failed', shelf: { holds: 'list', namespace: '', group, plural, kind }, error }];
    const count = numberAt(report, 'records_count');
    return count ? [{ type: 'counted', kind: { group, kind }, count }] : [];
  });
}

/** Each sample that Prometheus federates ends with its time in milliseconds. */
function metricsTime(text: string): Note[] {
  const time = latest(Array.from(text.matchAll(/\} \S+ (\d{13})$/gm), ([, sampled]) => Number(sampled)));
  return [{ type: 'time', mark: { time, basis: "the archive's metrics", holdsFor: COLLECTION_TIME } }];
}

/** The operator names its archive in UTC. */
function nameMark(root: string): TimeMark | undefined {
  const [, day, ...clock] = ARCHIVE_NAME.exec(root) ?? [];
  const time = Date.parse(`${day}T${clock.join(':')}Z`);
  return time ? { time, basis: "the archive's name", holdsFor: COLLECTION_TIME } : undefined;
}

function configPlace(root: string, name: string, below: string | undefined): Place | undefined {
  if (name === 'id' && !below) return { collection: root, notes: () => [] };
  if (name === 'metrics' && !below) return { notes: metricsTime };
  if (name === 'certificatesigningrequests') return { repair: asSigningRequest };
  const type = KINDS.get(name);
  if (!type) return undefined;
  const repair = withKind(...type);
  return name === 'version' && !below ? { collection: root, mark: nameMark(root), repair } : { repair };
}

export function insightsPlace(path: string): Place | undefined {
  if (!/(?:config|conditional|events|insights-operator|clusterroles)\//.test(path)) return undefined;
  if (path.endsWith('.log')) {
    const log = LOGS.map((pattern) => pattern.exec(path)).find(Boolean)?.groups;
    return log && { log: { ...log, previous: log.previous !== undefined } };
  }
  if (/\.ya?ml$/.test(path)) return undefined;
  const report = REPORT.exec(path);
  if (report) return { collection: report[1] ?? '', notes: gathererNotes };
  const registry = REGISTRY.exec(path)?.[1];
  if (registry)
    return {
      repair: withKind('imageregistry.operator.openshift.io/v1', registry === 'config' ? 'Config' : 'ImagePruner'),
    };
  const settings = OPERATOR_SETTINGS.exec(path);
  if (settings) return { repair: asOperatorSettings(settings[1]) };
  const conditional = CONDITIONAL.exec(path)?.[1];
  if (conditional)
    return {
      repair: conditional === 'pods' ? withKind('v1', 'Pod') : withKind('image.openshift.io/v1', 'ImageStream'),
    };
  if (/\/rbac\.authorization\.k8s\.io\/clusterroles\/[^/]+$/.test(path))
    return { repair: withKind(RBAC, 'ClusterRole') };
  const [, root = '', name, below] = IN_CONFIG.exec(path) ?? [];
  return (name ? configPlace(root, name, below) : undefined) ?? (EVENTS.test(path) ? { repair: asEvent } : undefined);
}
