import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { AllLeaks } from '../../src/model/leaks';
import type { PlanResult } from '../../src/model/plan';
import type { Report } from '../../src/model/report';
import { ACCOUNTS, REGION, startAws } from '../lab/aws';
import { census } from '../lab/aws-census';
import { seedHostedIam } from '../lab/aws-creators';
import {
  createBucket,
  createGroup,
  createInterface,
  createSubnet,
  createVpc,
  createZone,
  ownedBy,
  putRecords,
  runInstance,
} from '../lab/aws-resources';
import { cloudControllerTags, machineTags } from '../lab/aws-tags';
import { readCase } from '../lab/case-files';
import { sharedControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { loadCase, loadObjects } from '../lab/load-case';
import { runCli, scratchDir } from '../lab/process';

const HOSTED = {
  apiVersion: 'hypershift.openshift.io/v1beta1',
  kind: 'HostedCluster',
  namespace: 'clusters',
  name: 'tamarack',
};
const POOL = { ...HOSTED, kind: 'NodePool', name: 'tamarack-us-east-2a' };
const CLUSTER = { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'Cluster', namespace: 'fleet-staging', name: 'plover' };
const AWS_CLUSTER = { ...CLUSTER, apiVersion: 'infrastructure.cluster.x-k8s.io/v1beta2', kind: 'AWSCluster' };
const CAPA_OWNED = { 'sigs.k8s.io/cluster-api-provider-aws/cluster/plover': 'owned' };

describe('teardown of a cluster that has controllers', () => {
  let plane: Awaited<ReturnType<typeof sharedControlPlane>>;
  let aws: Awaited<ReturnType<typeof startAws>>;
  let stateDir: string;
  before(async () => {
    aws = await startAws();
  });
  after(() => aws.stop());
  beforeEach(async () => {
    [plane, stateDir] = [await sharedControlPlane(), scratchDir('state')];
    await aws.reset();
  });

  async function teardown(target: string, ...flags: string[]) {
    const args = ['teardown', target, '--kubeconfig', plane.kubeconfig, '-o', 'json', ...flags];
    const { code, stdout, stderr } = await runCli(args, { env: { ...aws.env, REFLOAT_STATE_DIR: stateDir } });
    assert.ok(stdout, stderr);
    return { code, stderr, ...(JSON.parse(stdout) as PlanResult) };
  }
  const exists = async (...ids: string[]) => {
    const all = new Set(await census(aws.clients()));
    return ids.map((id) => all.has(id));
  };
  const untilDeleting = (target: typeof HOSTED) =>
    eventually(async () => assert.ok((await plane.api.get(target)).metadata.deletionTimestamp));
  const release = (target: typeof HOSTED) => plane.api.patch(target, { metadata: { finalizers: null } });

  describe('a HostedCluster', () => {
    const APPLY = ['--apply', '--confirm', 'tamarack'];

    async function seed() {
      const files = readCase('healthy-hosted-aws', Date.now());
      const { objects } = files;
      const clients = aws.clients();
      const vpc = await createVpc(clients, ownedBy('tamarack-wpr7t'));
      const subnet = await createSubnet(clients, vpc, ownedBy('tamarack-wpr7t'));
      // HyperShift adopts a zone of the right name, and its own destroy then deletes it.
      const zone = await createZone(clients, 'tamarack.hcp.example.com', vpc);
      await putRecords(clients, zone, { 'db.tamarack.hcp.example.com': '10.0.0.20' });
      const { spec } = objects.find(({ kind }) => kind === 'HostedCluster')!;
      const rolesRef = JSON.parse(
        JSON.stringify(spec.platform.aws.rolesRef).replaceAll('444455556666', ACCOUNTS.management),
      );
      Object.assign(spec.platform.aws, {
        region: REGION,
        rolesRef,
        cloudProviderConfig: { vpc, subnet: { id: subnet } },
      });
      spec.dns.privateZoneID = zone;
      await loadObjects(plane, files);
      /** What the operator does, but for the cloud. */
      async function finishDeletion() {
        await untilDeleting(HOSTED);
        for (const child of objects.filter(
          ({ kind, metadata }) => metadata.finalizers && !['HostedCluster', 'Deployment'].includes(kind),
        ))
          await plane.api.delete(child);
        await release(HOSTED);
      }
      return { vpc, subnet, zone, finishDeletion };
    }

    it('shows what will go, warns of what will hang or come back, and changes nothing', async () => {
      const { vpc } = await seed();
      await plane.api.patch(POOL, { spec: { pausedUntil: 'true' } });
      await plane.api.patch(HOSTED, { metadata: { annotations: { 'argocd.argoproj.io/tracking-id': 'fleet:hc' } } });
      const writes = aws.writes().length;
      const { code, steps, warnings, nextSteps } = await teardown('hc/tamarack');
      assert.equal(code, 0);
      for (const name of [
        'NodePool clusters/tamarack-us-east-2b',
        'i-083637a5fd604557f',
        'Namespace clusters-tamarack',
      ])
        assert.ok(steps[0]!.diff!.includes(name), name);
      assert.ok(steps.some(({ resource }) => resource.name === vpc));
      assert.match(warnings.join('\n'), /NodePool clusters\/tamarack-us-east-2a is paused[^]*Argo CD \(fleet\)/);
      assert.match(nextSteps[0]!.command!, /^refloat fix unpause nodepool\S+\/tamarack-us-east-2a -n clusters/);
      assert.equal((await plane.api.get(HOSTED)).metadata.deletionTimestamp, undefined);
      assert.equal(aws.writes().length, writes);
    });

    it('warns of an operator that has no replicas', async () => {
      await seed();
      const operator = { apiVersion: 'apps/v1', kind: 'Deployment', namespace: 'hypershift', name: 'operator' };
      await plane.api.patch(operator, { spec: { replicas: 0 } });
      const { warnings, nextSteps } = await teardown('hc/tamarack', '--no-sweep');
      assert.match(warnings.join('\n'), /operator.* is scaled to zero/);
      assert.match(nextSteps[0]!.command!, /^refloat fix scale-up/);
    });

    it("has a preflight that names a stranger in the cluster's VPC, only where a profile is given", async () => {
      const { subnet } = await seed();
      const stranger = await runInstance(aws.clients(), subnet, { Name: 'bastion' });
      const writes = aws.writes().length;
      const preflight = async (...flags: string[]) => {
        const args = ['preflight', 'delete', 'hc/tamarack', '--kubeconfig', plane.kubeconfig, '-o', 'json', ...flags];
        const { findings, gaps } = JSON.parse((await runCli(args, { env: aws.env })).stdout) as Report;
        const strangers = findings.filter(({ code }) => code === 'stranger-in-the-way').map(({ cause }) => cause.name);
        return [strangers, gaps.filter(({ message }) => /AWS/.test(message)).map(({ hidesClusters }) => hidesClusters)];
      };
      assert.deepEqual(await preflight(), [[], [undefined]]);
      assert.deepEqual((await preflight('--aws-profile', 'management'))[0], [stranger]);
      assert.equal(aws.writes().length, writes);
    });

    it('sweeps only once its controllers are done, and keeps a zone that it merely names', async () => {
      const { vpc, subnet, zone, finishDeletion } = await seed();
      const writes = aws.writes().length;
      const running = teardown('hc/tamarack', ...APPLY);
      await untilDeleting(HOSTED);
      assert.equal(aws.writes().length, writes);
      await finishDeletion();
      const { outcome, kept, stderr } = await running;
      assert.equal(outcome, 'done', stderr);
      assert.deepEqual(await exists(subnet, zone), [false, true], vpc);
      assert.ok(kept.some(({ resource }) => resource.name === zone));
    });

    it('reports what appeared after the confirmation as leaked, and sweeps it when run again', async () => {
      const { finishDeletion } = await seed();
      const running = teardown('hc/tamarack', ...APPLY);
      await untilDeleting(HOSTED);
      const late = await createVpc(aws.clients(), ownedBy('tamarack-wpr7t'));
      await finishDeletion();
      const { code, leaked } = await running;
      assert.equal(code, 1);
      assert.match(leaked.find(({ resource }) => resource.name === late)!.reason, /not in the confirmed plan/);
      assert.deepEqual(await exists(late), [true]);
      assert.equal((await teardown('hc/tamarack', ...APPLY)).outcome, 'done');
      assert.deepEqual(await exists(late), [false]);
    });

    it('stops where the controllers have stalled, with the cause and the remedy, and forces nothing', async () => {
      const { objects } = await loadCase(plane, 'endpoint-service-active-connections');
      const { code, outcome, steps, nextSteps } = await teardown('hc/saltmarsh', '--apply', '--confirm', 'saltmarsh');
      assert.deepEqual([code, outcome, steps[1]!.state], [1, 'blocked', 'blocked']);
      assert.match(steps[1]!.detail!, /AWSEndpointService/);
      assert.ok(nextSteps.some(({ command }) => command?.startsWith('refloat fix force-endpoint-cleanup')));
      for (const object of objects.filter(({ kind }) => ['HostedCluster', 'AWSEndpointService'].includes(kind)))
        assert.deepEqual((await plane.api.get(object)).metadata.finalizers, object.metadata.finalizers);
    });

    it('is not deleted while its account cannot be swept, unless --no-sweep accepts that', async () => {
      const { vpc, finishDeletion } = await seed();
      const obstacles = [
        () => aws.fail('GetCallerIdentity', 'deny'),
        () => aws.fail('DescribeInstances', 'deny'),
        () => aws.restrict('ec2:DeleteVpc', 'never'),
      ];
      for (const obstruct of obstacles) {
        aws.calm();
        obstruct();
        const { code, outcome, blockers } = await teardown('hc/tamarack', ...APPLY);
        assert.deepEqual([code, outcome], [1, 'blocked']);
        assert.match(blockers[0]!, /cannot be swept.*--no-sweep/);
      }
      const keeping = await teardown('hc/tamarack', ...APPLY, '--no-sweep', '--keep', vpc);
      assert.match(keeping.blockers[0]!, /--keep cannot be honoured/);
      assert.equal((await plane.api.get(HOSTED)).metadata.deletionTimestamp, undefined);

      const running = teardown('hc/tamarack', ...APPLY, '--no-sweep');
      await finishDeletion();
      const { code, unknown } = await running;
      assert.deepEqual([code, await exists(vpc)], [0, [true]]);
      assert.match(unknown[0]!.reason, /Not swept, on request/);
      aws.calm();
      assert.deepEqual([(await teardown('hc/tamarack', ...APPLY)).code, await exists(vpc)], [0, [false]]);
    });

    it('keeps on request what no controller deletes, and blocks for what one does', async () => {
      const { vpc, subnet } = await seed();
      const group = await createGroup(aws.clients(), vpc, 'k8s-elb-a1', cloudControllerTags('tamarack-wpr7t'));
      assert.deepEqual((await teardown('hc/tamarack', '--keep', subnet)).blockers, []);
      assert.match((await teardown('hc/tamarack', '--keep', group)).blockers[0]!, /cannot be kept/);
    });

    it("deletes its IAM resources, and keeps a NodePool's own group and a VPC that another HostedCluster names", async () => {
      const { vpc } = await seed();
      const iam = await seedHostedIam(aws.clients(), 'tamarack-wpr7t');
      const group = await createGroup(
        aws.clients(),
        await createVpc(aws.clients()),
        'platform',
        ownedBy('tamarack-wpr7t'),
      );
      await plane.api.patch(POOL, { spec: { platform: { aws: { securityGroups: [{ id: group }] } } } });
      const { apiVersion, kind, spec } = await plane.api.get(HOSTED);
      const rolesRef = JSON.parse(JSON.stringify(spec.platform.aws.rolesRef).replaceAll('tamarack', 'larch'));
      const inSameVpc = { ...spec.platform.aws, rolesRef, cloudProviderConfig: { vpc } };
      const second = {
        ...spec,
        infraID: 'larch-aaaaa',
        clusterID: undefined,
        platform: { ...spec.platform, aws: inSameVpc },
      };
      await loadObjects(plane, {
        objects: [{ apiVersion, kind, spec: second, metadata: { name: 'larch', namespace: 'clusters' } }],
      });
      const { steps, kept } = await teardown('hc/tamarack');
      const planned = steps.map(({ resource }) => resource.name);
      assert.deepEqual(
        [...iam, group, vpc].filter((id) => planned.includes(id)),
        iam,
      );
      assert.match(
        kept.find(({ resource }) => resource.name === vpc)!.reason,
        /HostedCluster clusters\/larch names it too/,
      );
    });

    it('is running for a search that asks its management cluster, though it has no instance', async () => {
      await seed();
      for (const infraId of ['tamarack-wpr7t', 'dead-aaaaa']) await seedHostedIam(aws.clients(), infraId);
      await createVpc(aws.clients(), ownedBy('dead-aaaaa'));
      const context = /current-context"?: *"?([\w-]+)/.exec(readFileSync(plane.kubeconfig, 'utf8'))![1]!;
      async function states(...flags: string[]) {
        const args = [
          'leaks',
          '--all',
          '--cloud',
          'aws',
          '--region',
          REGION,
          '--kubeconfig',
          plane.kubeconfig,
          '-o',
          'json',
        ];
        const { stdout, stderr } = await runCli([...args, ...flags], { env: aws.env });
        assert.ok(stdout, stderr);
        return (JSON.parse(stdout) as AllLeaks).clusters.map(({ id, state }) => `${id} ${state}`).toSorted();
      }
      assert.deepEqual(await states(), ['dead-aaaaa unknown', 'tamarack-wpr7t unknown']);
      assert.deepEqual(await states('--live', context), ['dead-aaaaa gone', 'tamarack-wpr7t running']);
    });

    it('does not call another account clean, and refuses the Cluster inside it', async () => {
      await loadCase(plane, 'healthy-hosted-aws');
      const { leaked, outcome } = await teardown('hc/tamarack');
      assert.equal(outcome, 'blocked');
      assert.deepEqual(
        leaked.map(({ resource }) => resource.name),
        ['444455556666'],
      );
      const { code, blockers } = await teardown('cluster/tamarack-wpr7t', '--apply', '--confirm', 'tamarack-wpr7t');
      assert.equal(code, 1);
      assert.match(blockers[0]!, /part of HostedCluster clusters\/tamarack/);
    });
  });

  describe('a Cluster API Cluster', () => {
    async function seed() {
      await loadCase(plane, 'healthy-capi-v1beta2');
      const vpc = await createVpc(aws.clients(), CAPA_OWNED);
      await plane.api.patch(AWS_CLUSTER, { spec: { region: REGION, network: { vpc: { id: vpc } } } });
      return vpc;
    }
    const swept = ({ steps }: PlanResult) =>
      steps.filter(({ scope }) => scope.type === 'aws').map(({ resource }) => resource.name);

    it('is swept by its tag, and names the objects that outlive a stripped finalizer', async () => {
      const vpc = await seed();
      const running = teardown('cluster/plover', '--apply', '--confirm', 'plover');
      await untilDeleting(CLUSTER);
      await release(CLUSTER);
      const { code, leaked } = await running;
      assert.deepEqual([code, await exists(vpc)], [1, [false]]);
      assert.ok(leaked.some(({ resource }) => resource.kind === 'AWSCluster'));
    });

    it('keeps the bucket and the interface that its objects name, though the machine goes before the sweep', async () => {
      await seed();
      const clients = aws.clients();
      const bucket = await createBucket(clients, 'fleet-ignition', CAPA_OWNED, { isEmpty: true });
      const vpc = (await plane.api.get(AWS_CLUSTER)).spec.network.vpc.id;
      const subnet = await createSubnet(clients, vpc);
      const supplied = await createInterface(clients, subnet, machineTags('plover'));
      const instance = await runInstance(clients, subnet, machineTags('plover'));
      await plane.api.patch(AWS_CLUSTER, { spec: { s3Bucket: { name: bucket } } });
      const named = readCase('healthy-capi-v1beta2', Date.now()).objects.find(({ kind }) => kind === 'AWSMachine')!;
      const machine = { ...AWS_CLUSTER, kind: 'AWSMachine', name: named.metadata.name };
      await plane.api.patch(machine, { spec: { networkInterfaces: [supplied] } });

      const running = teardown('cluster/plover', '--apply', '--confirm', 'plover', '--delete-unproven-buckets');
      await untilDeleting(CLUSTER);
      await release(machine);
      await plane.api.delete(machine);
      await release(CLUSTER);
      await running;
      const { kept } = await teardown('cluster/plover');
      assert.deepEqual(await exists(bucket, supplied, instance), [true, true, false]);
      for (const id of [bucket, supplied])
        assert.match(kept.find(({ resource }) => resource.name === id)!.reason, /The user brought it/);
    });

    it('is not swept while another namespace has a Cluster of its name', async () => {
      await seed();
      const { apiVersion, kind, spec } = await plane.api.get(CLUSTER);
      await loadObjects(plane, {
        objects: [{ apiVersion, kind, spec, metadata: { name: 'plover', namespace: 'other-team' } }],
      });
      const result = await teardown('cluster/plover', '-n', 'fleet-staging');
      assert.deepEqual(swept(result), []);
      assert.match(result.warnings.join('\n'), /Cluster other-team\/plover uses the same tag/);
    });

    it('is not swept when its tag is in a second VPC too', async () => {
      await seed();
      await createVpc(aws.clients(), CAPA_OWNED);
      assert.deepEqual(swept(await teardown('cluster/plover')), []);
    });

    it('will not promise to keep what its controller deletes', async () => {
      const { outcome, blockers } = await teardown('cluster/plover', '--keep', await seed());
      assert.equal(outcome, 'blocked');
      assert.match(blockers[0]!, /cannot be kept: its controller deletes it with AWSCluster/);
    });
  });
});
