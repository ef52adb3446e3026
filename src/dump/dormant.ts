// Most of a must-gather's YAML is of kinds that no search starts from. Such a file lies dormant, unparsed, until
// something asks for its kind. A search for a few words tells that none of its objects is an exception.
import type { GroupKind } from '../model/ref';
import type { Shelf } from './formats/place';

interface QuietKind {
  kind: string;
  /** Words that an object in trouble would hold, besides that of its deletion. */
  unless?: readonly string[];
  /** What a file of one object holds when that is well. */
  only?: string;
}

const DELETED = 'deletionTimestamp';
const HAS_CONDITIONS = { unless: ['\n  conditions:\n', '\n    conditions:\n', '"conditions"'] };

/** By plural and group. A kind belongs here only if no rule finds trouble in it alone. */
const QUIET_KINDS = new Map<string, QuietKind>([
  ['secrets.', { kind: 'Secret' }],
  ['configmaps.', { kind: 'ConfigMap' }],
  ['events.', { kind: 'Event' }],
  ['serviceaccounts.', { kind: 'ServiceAccount' }],
  ['endpoints.', { kind: 'Endpoints' }],
  ['endpointslices.discovery.k8s.io', { kind: 'EndpointSlice' }],
  ['controllerrevisions.apps', { kind: 'ControllerRevision' }],
  ['roles.rbac.authorization.k8s.io', { kind: 'Role' }],
  ['clusterroles.rbac.authorization.k8s.io', { kind: 'ClusterRole' }],
  ['imagestreams.image.openshift.io', { kind: 'ImageStream' }],
  ['machineconfigs.machineconfiguration.openshift.io', { kind: 'MachineConfig' }],
  ['apirequestcounts.apiserver.openshift.io', { kind: 'APIRequestCount', ...HAS_CONDITIONS }],
  ['prometheusrules.monitoring.coreos.com', { kind: 'PrometheusRule', ...HAS_CONDITIONS }],
  ['clusterserviceversions.operators.coreos.com', { kind: 'ClusterServiceVersion', only: '\n  phase: Succeeded\n' }],
  [
    'customresourcedefinitions.apiextensions.k8s.io',
    {
      kind: 'CustomResourceDefinition',
      unless: [': "False"', "'False'", ': "Unknown"', ': Unknown', 'NonStructuralSchema'],
    },
  ],
]);

/** A smaller file is cheap to parse, and may be an empty list, or an error that was saved in place of one. */
const SMALLEST = 2048;
/** Longer than any of the words. */
const OVERLAP = 32;

function quietKindOn({ plural, group, holds }: Shelf): QuietKind | undefined {
  const quiet = QUIET_KINDS.get(`${plural}.${group}`);
  return quiet?.only && holds !== 'one' ? undefined : quiet;
}

export function mayLieDormant(shelf: Shelf): boolean {
  return quietKindOn(shelf) !== undefined;
}

/** The file's kind, if its bytes show that it can wait. */
export function dormantKindOf(shelf: Shelf, chunks: Iterable<Buffer>): GroupKind | undefined {
  const quiet = quietKindOn(shelf);
  if (!quiet) return undefined;
  const { kind, unless = [], only } = quiet;
  let [size, isWell] = [0, only === undefined];
  let tail: Buffer | undefined;
  for (const chunk of chunks) {
    for (const bytes of tail ? [Buffer.concat([tail, chunk.subarray(0, OVERLAP)]), chunk] : [chunk]) {
      // A zero byte is the sign of UTF-16 or of compression, which hide the words.
      if (bytes.includes(0) || bytes.includes(DELETED) || unless.some((word) => bytes.includes(word))) return undefined;
      isWell ||= bytes.includes(only ?? '');
    }
    size += chunk.length;
    tail = Buffer.from(chunk.subarray(-OVERLAP));
  }
  return isWell && size >= SMALLEST ? { group: shelf.group, kind } : undefined;
}
