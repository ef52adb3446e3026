// The tree of `clusterctl describe cluster`, in its older columns (READY, SEVERITY) and its newer ones (STATUS).
import type { Fields } from '../../model/field';
import { alignedCells, columnsOf } from '../text/columns';
import type { Command } from '../text/command';
import { ago, countOf, printedObject, UNDATED_DELETION } from '../text/printout';
import type { Identity, Line, Printed, Printout } from '../text/printout';

const HEADER = /^NAME +(?:READY +SEVERITY|REPLICAS +AVAILABLE +READY +UP TO DATE +STATUS) +REASON +SINCE +MESSAGE$/;
const BRANCHES = /^[ │├└─]*/;
const OBJECT = /^(!! DELETED !! )?(?:(\w+) - )?([A-Z]\w*)\/(\S+)$/;
const GROUP = /^\d+ ([A-Z]\w*)s\.\.\.$/;
/** Headings that only sort their children. */
const HEADING = /^(?:Workers|Other|ClusterResourceSets|Addons)$/;
const CORE = /^(?:Cluster|Machine(?:Deployment|Set|Pool|HealthCheck)?)$/;

export function isTreeHeader(text: string): boolean {
  return HEADER.test(text);
}

interface TreeCondition extends Fields {
  type: string;
  message: string;
  lastTransitionTime?: string;
}

interface Branch {
  identity: Identity;
  /** `ControlPlane`, `ClusterInfrastructure` and the like. */
  role?: string;
  depth: number;
  line: number;
  isDeleted: boolean;
  replicas?: string;
  ready?: number;
  conditions: TreeCondition[];
  parent?: Branch;
  references: Map<string, Fields>;
}

function groupOf(kind: string, role: string | undefined): string {
  if (CORE.test(kind)) return 'cluster.x-k8s.io';
  if (role === 'ControlPlane')
    return kind === 'HostedControlPlane' ? 'hypershift.openshift.io' : 'controlplane.cluster.x-k8s.io';
  return role?.startsWith('Bootstrap') ? 'bootstrap.cluster.x-k8s.io' : 'infrastructure.cluster.x-k8s.io';
}

function objectOf(branch: Branch, cluster: string): Printed {
  const { identity, parent, conditions, references, line } = branch;
  const deleting = conditions.find(({ type, status }) => type === 'Deleting' && status === 'True')?.lastTransitionTime;
  const [first, second] = branch.replicas?.split('/').map(countOf) ?? [];
  // A MachineDeployment's are printed the other way round.
  const [current, wanted] = identity.kind.startsWith('Machine') ? [second, first] : [first, second];
  const isScaled = second !== undefined && identity.kind !== 'Cluster';
  const owner = parent?.identity;
  const object = printedObject('tree', identity, {
    metadata: {
      ...(branch.isDeleted && (deleting ? { deletionTimestamp: deleting } : UNDATED_DELETION)),
      labels: {
        'cluster.x-k8s.io/cluster-name': cluster,
        'cluster.x-k8s.io/deployment-name': owner?.kind === 'MachineDeployment' ? owner.name : undefined,
        'cluster.x-k8s.io/control-plane': parent?.role === 'ControlPlane' ? '' : undefined,
      },
      ownerReferences: owner && [
        { apiVersion: owner.apiVersion, kind: owner.kind, name: owner.name, controller: true },
      ],
    },
    spec: {
      clusterName: identity.kind.startsWith('Machine') ? cluster : undefined,
      replicas: isScaled ? wanted : undefined,
      infrastructureRef: references.get('ClusterInfrastructure') ?? references.get('MachineInfrastructure'),
      controlPlaneRef: references.get('ControlPlane'),
      bootstrap: references.get('BootstrapConfig') && { configRef: references.get('BootstrapConfig') },
    },
    status: { conditions, ...(isScaled && { replicas: current, readyReplicas: branch.ready }) },
  });
  return { object, line };
}

export function readTree([header, ...rows]: readonly Line[], command: Command | undefined): Printout {
  const columns = columnsOf(header?.text ?? '');
  const version = header?.text.includes('SEVERITY') ? 'v1beta1' : 'v1beta2';
  const found: Printout = { printed: [], passedOver: [] };
  const branches: Branch[] = [];
  const open: Branch[] = [];
  let said: TreeCondition | undefined;
  for (const { text, number: line } of rows) {
    const cells = columns.length > 5 ? alignedCells(text, columns) : undefined;
    const cell = (name: string): string | undefined => cells?.get(name)?.trim() || undefined;
    const depth = BRANCHES.exec(text)?.[0].length ?? 0;
    const name = cells?.get('NAME')?.slice(depth) ?? '';
    const message = cell('MESSAGE') ?? '';
    if (cells && name === '') {
      // A long message is folded at 100 columns. Its own lines each begin with a star.
      if (said) said.message += `${message.startsWith('* ') ? '\n' : ' '}${message}`;
      continue;
    }
    const [, deleted, role, ownKind, ownName] = OBJECT.exec(name) ?? [];
    const grouped = GROUP.exec(name)?.[1];
    const kind = ownKind ?? grouped;
    const [, shownType, status] =
      /^(?:(\w+): )?(True|False|Unknown)$/.exec(cell(version === 'v1beta1' ? 'READY' : 'STATUS') ?? '') ?? [];
    const usual = version === 'v1beta2' && /^(?:Cluster|MachineDeployment)$/.test(kind ?? '') ? 'Available' : 'Ready';
    said = status
      ? {
          type: kind ? (shownType ?? usual) : name,
          status,
          severity: cell('SEVERITY'),
          reason: cell('REASON'),
          message: grouped ? '' : message,
          lastTransitionTime: ago(cell('SINCE')),
        }
      : undefined;
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const parent = open.at(-1);
    if (!kind) {
      if (said && parent) parent.conditions.push(said);
      else if (!HEADING.test(name) && (depth > 0 || text.includes('/')))
        found.passedOver.push({
          what: 'a row of `clusterctl describe` that does not line up with its header',
          line,
          mayHideTrouble: true,
        });
      continue;
    }
    // A group names its first two members in place of their message.
    for (const each of ownName ? [ownName] : (message.slice('See '.length).match(/[a-z\d][a-z\d.-]*/g) ?? [])) {
      const identity = {
        apiVersion: `${groupOf(kind, role)}/${version}`,
        kind,
        name: each,
        namespace: command?.namespace,
      };
      const counts = { replicas: cell('REPLICAS'), ready: countOf(cell('READY')) };
      const branch: Branch = {
        identity,
        role,
        depth,
        line,
        isDeleted: deleted !== undefined,
        ...counts,
        conditions: said ? [said] : [],
        parent,
        references: new Map(),
      };
      if (role && parent) parent.references.set(role, { ...identity });
      branches.push(branch);
      if (ownName) open.push(branch);
    }
  }
  const cluster = branches[0]?.identity.name ?? '';
  return { ...found, printed: branches.map((branch) => objectOf(branch, cluster)) };
}
