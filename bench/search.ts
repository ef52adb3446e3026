// Inputs that are hard on the search and easy on the parser: much trouble, in compact JSON.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDir } from '../test/lab/process';
import { FLEET_NOW, fleetObjects } from './fleet';
import { measureRefloat, medianRuns, type Figure, type Row } from './measure';
import { varied } from './variety';

const SINCE = '2026-08-20T09:00:00Z';

const ERRORS = [
  (n: number) => `VcpuLimitExceeded: You have requested more vCPU capacity than your current vCPU limit of ${n} allows`,
  (n: number) => `UnauthorizedOperation: role/worker-${n} is not authorized to perform: ec2:RunInstances`,
  (n: number) => `InvalidSubnetID.NotFound: The subnet ID 'subnet-0a${n}' does not exist`,
  (n: number) => `failed to call the API: dial tcp 10.1.${n % 250}.${n % 199}:443: i/o timeout`,
  (n: number) => `InsufficientInstanceCapacity: no m6i.large capacity is left (request ${n})`,
];

function report(object: any, type: string, reason: string, message: string) {
  const others = (object.status.conditions ?? []).filter((condition: any) => condition.type !== type);
  object.status.conditions = [...others, { type, status: 'False', reason, message, lastTransitionTime: SINCE }];
}

function failMachine(machine: any, infrastructure: any, n: number) {
  infrastructure.status = { ready: false };
  report(infrastructure, 'Ready', 'InstanceProvisionFailed', ERRORS[n % ERRORS.length]!(n));
  machine.status = { phase: 'Provisioning' };
  report(machine, 'Ready', 'WaitingForInfrastructure', '0 of 2 completed');
  report(machine, 'InfrastructureReady', 'WaitingForInfrastructure', '');
}

type Find = (kind: string, name?: string) => any;

function failPod(find: Find, reason: string, message: string) {
  const pod = find('Pod');
  report(find('HostedCluster'), 'Available', 'ComponentsNotAvailable', 'Waiting for components to be available');
  report(find('HostedControlPlane'), 'Available', 'ComponentsNotAvailable', 'Waiting for components to be available');
  report(pod, 'Ready', 'ContainersNotReady', 'containers with unready status');
  pod.status.containerStatuses = [
    { name: 'main', ready: false, restartCount: 40, state: { waiting: { reason, message } } },
  ];
}

const BREAKAGES: ((find: Find, n: number) => void)[] = [
  (find, n) => {
    const machine = find('Machine');
    failMachine(machine, find('AWSMachine', machine.spec.infrastructureRef.name), n);
    report(find('NodePool'), 'AllMachinesReady', 'WaitingForInfrastructure', '1 of 2 machines are not ready');
  },
  (find, n) => failPod(find, 'CrashLoopBackOff', `back-off 5m0s restarting failed container=main-${n}`),
  (find, n) => failPod(find, 'ImagePullBackOff', `Back-off pulling image "registry.example.com/app:${n}"`),
  (find) => (find('HostedCluster').metadata.deletionTimestamp = SINCE),
  (find, n) => {
    for (const kind of ['HostedCluster', 'HostedControlPlane']) find(kind).metadata.deletionTimestamp = SINCE;
    find('AWSEndpointService').metadata.deletionTimestamp = SINCE;
    report(
      find('AWSEndpointService'),
      'AWSEndpointAvailable',
      'AWSError',
      `DependencyViolation: vpce-0b${n} is in use`,
    );
  },
  (find, n) => report(find('HostedCluster'), 'ValidAWSIdentityProvider', 'InvalidIdentityProvider', ERRORS[1]!(n)),
];

/** The objects of one healthy hosted cluster, and those that all share. */
function oneCluster() {
  const { objects } = fleetObjects(1);
  const isOwn = (object: any) => JSON.stringify(object.metadata).includes('tamarack0000');
  return { own: objects.filter(isOwn), shared: objects.filter((object) => !isOwn(object)) };
}

function diagnosisOf(items: object[], check: (report: any) => boolean) {
  const path = join(scratchDir('search'), 'objects.json');
  writeFileSync(path, JSON.stringify({ apiVersion: 'v1', items, kind: 'List' }));
  return async () => {
    const run = await measureRefloat(['diagnose', '--from', path, '--now', FLEET_NOW, '-o', 'json']);
    assert.ok(check(JSON.parse(run.stdout)));
    return { ...run, stdout: '' };
  };
}

const isWell = ({ findings }: any) => findings.every(({ severity }: any) => severity === 'info');

export function eventObjects(count: number) {
  const { own, shared } = oneCluster();
  const cluster = own.find(({ kind }) => kind === 'HostedCluster');
  cluster.metadata.deletionTimestamp = SINCE;
  const { name, namespace, uid } = cluster.metadata;
  const events = Array.from({ length: count }, (_, n) => ({
    apiVersion: 'v1',
    kind: 'Event',
    metadata: { name: `event-${n}`, namespace },
    involvedObject: { kind: cluster.kind, name, uid },
    type: 'Warning',
    reason: 'FailedDelete',
    message: `failed to delete thing ${n}: ${ERRORS[3]!(n)}`,
    count: 3,
    firstTimestamp: SINCE,
    lastTimestamp: FLEET_NOW,
  }));
  return [...shared, cluster, ...events];
}

export function machineObjects(count: number, isFailing: boolean) {
  const { own, shared } = oneCluster();
  const machine = own.find(({ kind }) => kind === 'Machine');
  const { name } = machine.spec.infrastructureRef;
  const pair = JSON.stringify([
    machine,
    own.find(({ kind, metadata }) => kind === 'AWSMachine' && metadata.name === name),
  ]);
  const copies = Array.from({ length: count }, (_, n) => {
    const uid = machine.metadata.uid;
    const copy = JSON.parse(pair.replaceAll(name, `${name}-${n}`).replaceAll(uid, varied(uid, n)));
    if (isFailing) failMachine(copy[0], copy[1], n);
    return copy;
  });
  return [...shared, ...own, ...copies.flat()];
}

export function clusterObjects(count: number, isBroken: boolean) {
  const { own, shared } = oneCluster();
  const text = JSON.stringify(
    own.filter(({ kind }) => !/Template|Component|Service$/.test(kind) || kind === 'AWSEndpointService'),
  );
  const copies = Array.from({ length: count }, (_, n) => {
    const copy: any[] = JSON.parse(varied(text, n).replaceAll('tamarack0000', `tamarack${n}`));
    const find: Find = (kind, name) => copy.find((one) => one.kind === kind && (!name || one.metadata.name === name));
    if (isBroken) BREAKAGES[n % BREAKAGES.length]!(find, n);
    return copy;
  });
  return [...shared, ...copies.flat()];
}

export const events: Row = async ({ runs }) => {
  const saysWhy = ({ findings }: any) => JSON.stringify(findings).includes('i/o timeout');
  const [once, tenfold] = await medianRuns(
    runs,
    diagnosisOf(eventObjects(5000), saysWhy),
    diagnosisOf(eventObjects(50_000), saysWhy),
  );
  return [
    { what: '5,000 events on one object', value: once.wallSeconds, unit: 's' },
    {
      what: '50,000 against 5,000, in CPU time',
      value: tenfold.cpuSeconds / once.cpuSeconds,
      unit: 'times',
      atMost: 10,
    },
  ];
};

async function againstHealthy(
  what: string,
  objectsOf: (isBroken: boolean) => object[],
  isFound: (report: any) => boolean,
): Promise<Figure[]> {
  const [broken, healthy] = await medianRuns(
    1,
    diagnosisOf(objectsOf(true), isFound),
    diagnosisOf(objectsOf(false), isWell),
  );
  return [
    { what, value: broken.cpuSeconds, unit: 's of CPU' },
    { what: 'against as many healthy ones', value: broken.cpuSeconds / healthy.cpuSeconds, unit: 'times', atMost: 2 },
  ];
}

export const machines: Row = () =>
  againstHealthy(
    '5,000 failing Machines',
    (isFailing) => machineObjects(5000, isFailing),
    (found) => !isWell(found),
  );

export const brokenClusters: Row = ({ clusters = 1000 }) =>
  againstHealthy(
    `${clusters} clusters, broken in ${BREAKAGES.length} ways`,
    (isBroken) => clusterObjects(clusters, isBroken),
    (found) => found.clusters.every(({ health }: any) => health !== 'healthy'),
  );
