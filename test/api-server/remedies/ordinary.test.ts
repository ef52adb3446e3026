import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { openSession } from '../../../src/app/open';
import type { PlanResult } from '../../../src/model/plan';
import { pastRun, planText } from '../../../src/plans';
import { useAws } from '../../cloud/aws-lab';
import type { AwsLab } from '../../lab/aws';
import * as make from '../../lab/aws-resources';
import { labCertificates } from '../../lab/certificates';
import { startControlPlane, type ControlPlane } from '../../lab/control-plane';
import { eventually } from '../../lab/eventually';
import { loadObjects } from '../../lab/load-case';
import * as incidents from '../../lab/ordinary-incidents';
import { awsProvider, drainer, kubelet, nodeLinker, tidewaterOperator, workAgent } from '../../lab/ordinary-stand-ins';
import { startStandIns } from '../../lab/stand-ins';
import { userOf } from './plans';

const { object, refTo } = incidents;
const fix = (remedy: string, target: any, flags = {}) =>
  ({ type: 'fix', remedy, target: refTo(target), flags }) as const;
const undo = ({ runId, target }: PlanResult) => ({ type: 'undo', runId: runId!, target }) as const;
const assertDone = (result: PlanResult) => assert.equal(result.outcome, 'done', planText(result));

describe('the ordinary remedies, with the real controller manager', () => {
  let plane: ControlPlane;
  let user: ReturnType<typeof userOf>;
  let stop = async () => {};
  const run = (request: any) => user.run(request, {}, { timeout: 100_000 });
  const namespace = (name: string) => object('v1', 'Namespace', name);
  const until = (name: string, type: string) =>
    eventually(async () => {
      const { conditions } = (await plane.api.get(namespace(name))).status;
      assert.equal(conditions?.find((each: any) => each.type === type).status, 'True');
    }, 60_000);

  before(async () => {
    plane = await startControlPlane({ controllers: true });
    user = userOf(plane.kubeconfig);
    await loadObjects(plane, { objects: [incidents.node('spare')] });
  });
  afterEach(() => stop());
  after(() => plane?.stop());

  it('removes the one dead webhook, sees the namespace finish, and puts the hook back as it was', async () => {
    const configuration = incidents.deadWebhook('guarded', readFileSync(labCertificates().ca, 'base64'));
    await loadObjects(plane, { objects: [object('v1', 'ConfigMap', 'guarded/settings'), configuration] });
    const [guard, audit] = (await plane.api.get(configuration)).webhooks;
    await plane.api.delete(namespace('guarded'));
    await until('guarded', 'NamespaceDeletionContentFailure');

    const result = await run(fix('remove-webhook', configuration));
    assertDone(result);
    assert.equal(await plane.api.get(namespace('guarded')), undefined, planText(result));
    assert.deepEqual((await plane.api.get(configuration)).webhooks, [audit]);
    assert.match(planText(result), new RegExp(`journal undo ${result.runId}`));

    assertDone(await run(undo(result)));
    assert.deepEqual((await plane.api.get(configuration)).webhooks, [audit, guard]);
    assert.deepEqual((await run(undo(result))).steps, []);
  });

  it('removes an APIService only for a user who can see that its Service is gone, sees the namespace finish, and puts it back', async () => {
    const api = incidents.deadApiService('uninstalled');
    await plane.api.create({ ...api, metadata: { name: api.metadata.name, labels: { app: 'uninstalled' } } });
    await plane.api.ensureNamespace('bystander');
    await plane.api.delete(namespace('bystander'));
    await until('bystander', 'NamespaceDeletionDiscoveryFailure');

    const blind = await plane.grant('alice', [{ apiGroups: ['apiregistration.k8s.io'], resources: ['apiservices'] }]);
    assert.match((await userOf(blind).run(fix('remove-apiservice', api))).blockers.join(), /could not be read/);

    const result = await run(fix('remove-apiservice', api));
    assertDone(result);
    assert.equal(await plane.api.get(namespace('bystander')), undefined);

    assertDone(await run(undo(result)));
    const restored = await plane.api.get(api);
    assert.deepEqual([restored.spec, restored.metadata.labels], [api.spec, { app: 'uninstalled' }]);
    await plane.api.delete(api);
  });

  it('scales up a stopped operator, sees it roll out and release its object, and does not undo a later change', async () => {
    const { held, operator, objects } = incidents.stoppedOperator();
    await loadObjects(plane, { objects });
    stop = startStandIns(plane, [kubelet, tidewaterOperator]);
    const result = await run(fix('scale-up', held));
    assertDone(result);
    assert.deepEqual([await plane.api.get(held), result.steps.length], [undefined, 3]);

    await plane.api.patch(operator, { spec: { replicas: 2 } });
    assert.match((await run(undo(result))).blockers.join(), /spec\.replicas has been changed again/);
  });

  it('adds a replica, after which the real budget lets the drain evict the Pod', async () => {
    const { budget, draining, podName: name } = await incidents.loadHeldDrain(plane);
    const pods = () => plane.api.list({ apiVersion: 'v1', kind: 'Pod', namespace: 'shop' });
    stop = startStandIns(plane, [kubelet, drainer]);

    assert.match((await run(fix('uncordon', draining))).blockers.join(), /as in a drain that waits/);
    const result = await run(fix('unblock-drain', budget));
    assertDone(result);
    assert.match(planText(result), new RegExp(`\\[done\\] Wait until the drain evicts Pod shop/${name}`));

    await eventually(async () => assert.ok((await pods()).every(({ spec }) => spec.nodeName === 'spare')));
    const uncordoned = await run(fix('uncordon', draining));
    assertDone(uncordoned);
    assert.equal((await plane.api.get(draining)).spec.unschedulable, undefined);
    assertDone(await run(undo(uncordoned)));
    assert.equal((await plane.api.get(draining)).spec.unschedulable, true);
  });

  it('deletes a failed hook, keeps it in the journal, sees the next one, and says that this has no undo', async () => {
    const { pod, objects } = incidents.evictedHook();
    await loadObjects(plane, { objects });
    stop = startStandIns(plane, [workAgent]);
    const result = await run(fix('retry-run', pod));
    assertDone(result);
    assert.equal((await plane.api.get(pod)).status.phase, 'Pending');
    const intent: any = (await pastRun(result.runId!, user.stateDir)).entries.find(({ type }) => type === 'intent');
    assert.equal(intent.before.status.reason, 'Evicted');
    assert.match((await run(undo(result))).blockers.join(), /Cannot undo "Delete Pod addon\/uninstall"/);
  });

  it("approves a Machine's request in a reconcile, and sees it join", async () => {
    const { machine, request } = await incidents.loadUnapprovedNode(plane);
    stop = startStandIns(plane, [nodeLinker]);
    assertDone(await run({ type: 'reconcile', target: refTo(machine) }));
    assert.equal((await plane.api.get(request)).status.conditions[0].reason, 'RefloatApprove');
  });

  it('releases all that a gone controller holds in a namespace as one plan, and sees the namespace finish', async () => {
    const { home, finalizer, objects } = incidents.orphanedNamespace();
    await loadObjects(plane, { objects });
    await until('preview', 'NamespaceFinalizersRemaining');
    const session = await openSession({ type: 'cluster', kubeconfig: plane.kubeconfig });
    await session.settled;
    const offers = session.report().findings.flatMap(({ remedies }) => remedies);
    session.close();
    assert.ok(
      offers.some((offer) => offer.finalizer === finalizer && offer.target.kind === 'Namespace'),
      JSON.stringify(offers),
    );

    const result = await run(fix('release-finalizer', home, { finalizer }));
    assertDone(result);
    assert.deepEqual([result.leaked.length, await plane.api.get(home)], [3, undefined]);
  });

  describe('Clear Dependency', () => {
    let aws: AwsLab;
    useAws((lab) => (aws = lab));

    it("deletes only the cluster's own load balancer in the subnet, and sees the provider finish", async () => {
      const { cluster, infra, balancer, objects } = await incidents.seedHeldSubnet(aws);
      await loadObjects(plane, { objects });
      stop = startStandIns(plane, [awsProvider(aws)], 1000);
      const result = await run(fix('clear-dependency', cluster));
      assertDone(result);
      assert.deepEqual(
        result.steps.map(({ resource }) => resource.name),
        [balancer.arn, 'sandbox'],
      );
      assert.equal(await plane.api.get(infra), undefined);
    });

    it("names a stranger's instance in the subnet, and leaves it", async () => {
      const { cluster, subnet, objects } = await incidents.seedHeldSubnet(aws, 'lodged');
      const instance = await make.runInstance(aws.clients(), subnet);
      await loadObjects(plane, { objects });
      const result = await run(fix('clear-dependency', cluster));
      assert.equal(result.outcome, 'blocked', planText(result));
      assert.match(result.blockers.join(), new RegExp(`${instance}.* is in the way, and stays`));
      assert.ok(!result.steps.some(({ resource }) => resource.name === instance));
    });
  });
});
