// The `status:` of an object, copied without the lines that say what it is.
import { conditionsAt } from '../../model/condition';
import { at, fieldsAt, isFields, type Fields } from '../../model/field';
import { UNNAMED } from '../../model/printed';
import type { Limits } from '../limits';
import type { Command } from '../text/command';
import { printedObject, type Identity, type Line, type Printout } from '../text/printout';
import { parseStrictly } from '../yaml-value';
import { tableKindNamed } from './get-table-kinds';

/** Fields of a status, or types of conditions, that tell its kind. The first that fits decides. */
const SIGNS: readonly (readonly [resource: string, signs: RegExp])[] = [
  ['pod', /^(?:containerStatuses|qosClass|PodScheduled)$/],
  ['node', /^(?:MemoryPressure|DiskPressure)$/],
  ['namespace', /^Namespace(?:Deletion|Content|Finalizers)/],
  ['clusterversion', /^(?:versionHash|RetrievedUpdates|ReleaseAccepted)$/],
  ['clusteroperator', /^(?:relatedObjects|extension)$/],
  ['machineconfigpool', /^(?:degradedMachineCount|NodeDegraded|RenderDegraded)$/],
  ['nodepool', /^(?:AutoscalingEnabled|UpdatingConfig|AllMachinesReady)$/],
  ['hostedcluster', /^(?:ignitionEndpoint|IgnitionEndpointAvailable|SupportedHostedCluster|ValidOIDCConfiguration)$/],
  ['managedcluster', /^(?:ManagedClusterConditionAvailable|HubAcceptedManagedCluster)$/],
  ['machine.machine.openshift.io', /^(?:providerStatus|InstanceExists|Drainable)$/],
  ['machine.cluster.x-k8s.io', /^(?:bootstrapReady|BootstrapReady|BootstrapConfigReady|NodeHealthy)$/],
  ['cluster', /^(?:controlPlaneReady|ControlPlaneReady|ControlPlaneInitialized)$/],
  ['awscluster', /^(?:VpcReady|SubnetsReady)$/],
];

export function statusOwner(body: Fields, command: Command | undefined, likely?: string): Identity {
  const words = [
    ...Object.keys(fieldsAt(body, 'status')),
    ...conditionsAt(body, 'status', 'conditions').map(({ type }) => type),
  ];
  const [shown = likely] = SIGNS.find(([, signs]) => words.some((word) => signs.test(word))) ?? [];
  const [byShape, byCommand] = [tableKindNamed(shown), tableKindNamed(command?.resource)];
  // Two groups have Machines.
  const known = byCommand && byCommand.kind !== byShape?.kind ? byCommand : byShape;
  const name = command?.name ?? (known?.kind === 'ClusterVersion' ? 'version' : UNNAMED);
  const { apiVersion = 'unknown', kind = 'Object', isNamespaced = true } = known ?? {};
  return { apiVersion, kind, name, namespace: isNamespaced ? command?.namespace : undefined };
}

function bodyOf(value: unknown): Fields {
  if (Array.isArray(value)) return { status: { conditions: value } };
  return isFields(at(value, 'status')) ? { spec: at(value, 'spec'), status: at(value, 'status') } : { status: value };
}

/** YAML or JSON: `status:`, with or without `spec:`, or only its conditions. */
export function readStatusBlock(lines: readonly Line[], command: Command | undefined, limits: Limits): Printout {
  const line = lines[0]?.number ?? 1;
  let text = `${lines.map((each) => each.text).join('\n')}\n`;
  if (/(?:status|"status"|“status”): *[“‘]/.test(text)) text = text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  if (text.startsWith('"')) text = `{${text.trimEnd().replace(/,$/, '')}}`;
  const body = bodyOf(parseStrictly(text, limits));
  if (Object.keys(fieldsAt(body, 'status')).length > 0)
    return { printed: [{ object: printedObject('status', statusOwner(body, command), body), line }], passedOver: [] };
  const what = 'a status that is not valid YAML or JSON (check its indentation, and that it is whole)';
  return { printed: [], passedOver: [{ what, line, mayHideTrouble: true }] };
}
