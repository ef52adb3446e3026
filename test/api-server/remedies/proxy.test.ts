import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pastRun, pastRuns, planText } from '../../../src/plans';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { eventually } from '../../lab/eventually';
import { loadProxyIncident } from '../../lab/lab-incidents';
import { loadObjects } from '../../lab/load-case';
import { clusterCapiOperator, rollouts, startStandIns } from '../../lab/stand-ins';
import { namesIn, statesOf, userOf } from './plans';

describe('Apply Proxy', () => {
  let plane: ControlPlane, incident: Awaited<ReturnType<typeof loadProxyIncident>>;
  let stop = async () => {};
  before(async () => {
    plane = await sharedControlPlane();
  });
  beforeEach(async () => {
    incident = await loadProxyIncident(plane);
  });
  // The next load puts these back as the case has them.
  afterEach(async () => {
    await stop();
    for (const changed of [incident.controller, incident.operator, incident.proxy]) await plane.api.delete(changed);
    await plane.api.must('DELETE', `/api/v1/namespaces/${incident.controller.namespace}/pods?gracePeriodSeconds=0`);
  });

  const fix = (target = incident.controller) => ({ type: 'fix', remedy: 'apply-proxy', target }) as const;
  const podSpec = async () => (await plane.api.get(incident.controller)).spec.template.spec;
  const stopOperator = () => plane.api.patch(incident.operator, { spec: { replicas: 0 } });

  async function secretInUse() {
    const variable = (await podSpec()).containers[0].env.find(({ name }: any) => name === 'HTTPS_PROXY');
    const { namespace } = incident.controller;
    return plane.api.get({ apiVersion: 'v1', kind: 'Secret', namespace, name: variable.valueFrom.secretKeyRef.name });
  }
  async function usePassword(password: string) {
    const httpsProxy = `http://robot:${password}@egress.example.com:3128`;
    await plane.api.patchStatus(incident.proxy, { httpsProxy });
    return httpsProxy;
  }

  it('says first that the operator will revert it, gives the ways round, and fails when it does', async () => {
    const user = userOf(plane.kubeconfig);
    const prepared = await user.prepare(fix(incident.cluster));
    const text = planText(prepared.preview);
    assert.match(text, /Warnings\n.*owned by cluster-capi-operator, which will revert this patch/);
    assert.match(text, /\+ \{"name":"NO_PROXY","value":"\.cluster\.local,/);
    assert.match(text, /Supported: add VPC endpoints/);
    // It strikes only once the patch has been seen in place.
    const result = await user.apply(prepared, {
      onProgress(progress) {
        if (progress.type === 'step' && progress.state === 'done' && progress.id.startsWith('apply-proxy'))
          stop = startStandIns(plane, [clusterCapiOperator], 50);
      },
    });
    assert.equal(result.outcome, 'failed');
    assert.match(planText(result), /The patch was reverted/);
    assert.equal(
      (await plane.api.get({ apiVersion: 'config.openshift.io/v1', kind: 'ClusterVersion', name: 'version' })).spec
        .overrides,
      undefined,
    );
  });

  it("gives the controller the Proxy's status and trusted CA, with the password in a Secret alone", async () => {
    const httpsProxy = 'http://robot:hunter2@egress.example.com:3128';
    await plane.api.patch(incident.proxy, { spec: { trustedCA: { name: 'user-ca-bundle' } } });
    const { status } = await plane.api.patchStatus(incident.proxy, { httpsProxy });
    await stopOperator();
    const before = await podSpec();
    const user = userOf(plane.kubeconfig);
    stop = startStandIns(plane, [rollouts()], 50);
    const result = await user.run(fix());
    assert.deepEqual(
      [result.outcome, statesOf(result)],
      ['done', ['done', 'done', 'done', 'done', 'done']],
      planText(result),
    );
    assert.match(result.steps.at(-1)!.detail!, /log of its new Pods shows no connection error/);

    const { containers, volumes } = await podSpec();
    const secret = await secretInUse();
    const added = [
      { name: 'HTTP_PROXY', value: status.httpProxy },
      { name: 'HTTPS_PROXY', valueFrom: { secretKeyRef: { name: secret.metadata.name, key: 'HTTPS_PROXY' } } },
      { name: 'NO_PROXY', value: status.noProxy },
    ];
    assert.deepEqual(containers[0].env, [...(before.containers[0].env ?? []), ...added]);
    assert.equal(containers[0].volumeMounts.at(-1).mountPath, '/etc/pki/ca-trust/extracted/pem');
    const bundle = await plane.api.get({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      namespace: incident.controller.namespace,
      name: volumes.at(-1).configMap.name,
    });
    assert.equal(bundle.metadata.labels['config.openshift.io/inject-trusted-cabundle'], 'true');
    assert.deepEqual(secret.data, { HTTPS_PROXY: btoa(httpsProxy) });
    const deployment = await plane.api.get(incident.controller);
    assert.equal(secret.metadata.ownerReferences[0].uid, deployment.metadata.uid);
    const shown = JSON.stringify([deployment, result, await pastRun(result.runId!, user.stateDir)]);
    assert.ok(!shown.includes('hunter2') && !shown.includes(btoa(httpsProxy)));
    assert.deepEqual((await user.run(fix())).steps, []);
  });

  it('moves a password out of the Deployment, follows each change of it, and puts back a Secret that was deleted', async () => {
    await stopOperator();
    const { containers } = await podSpec();
    containers[0].env = [{ name: 'HTTPS_PROXY', value: await usePassword('hunter2') }];
    await plane.api.patch(incident.controller, { spec: { template: { spec: { containers } } } });
    const user = userOf(plane.kubeconfig);
    stop = startStandIns(plane, [rollouts()], 50);
    assert.match((await user.run(fix())).warnings.join(), /has held proxy credentials in the clear/);
    assert.doesNotMatch(JSON.stringify(await podSpec()), /hunter2/);

    for (const password of ['p%40ss-hunter2', "hunter2!$&'()*+,;=:", 'p@ss-hunter2', '2718281828']) {
      const earlier = (await secretInUse()).metadata.name;
      const url = await usePassword(password);
      const result = await user.run(fix());
      assert.deepEqual([result.outcome, namesIn(result.kept)], ['done', [earlier]], planText(result));
      assert.equal(atob((await secretInUse()).data.HTTPS_PROXY), url);
    }
    const secret = await secretInUse();
    await plane.api.delete(secret);
    assert.equal((await user.run(fix())).outcome, 'done');
    assert.deepEqual((await secretInUse()).data, secret.data);
    for (const { path } of await pastRuns(user.stateDir))
      assert.doesNotMatch(readFileSync(path, 'utf8'), /hunter2|2718281828/);
  });

  it('changes nothing for a user who may patch the Deployment, but not keep a Secret', async () => {
    await usePassword('hunter2');
    const rbac = { apiVersion: 'rbac.authorization.k8s.io/v1', metadata: { name: 'deployer' } };
    const rules = [
      { apiGroups: ['apps', 'config.openshift.io'], resources: ['*'], verbs: ['*'] },
      { apiGroups: [''], resources: ['secrets'], verbs: ['create'] },
    ];
    const apiGroup = 'rbac.authorization.k8s.io';
    const binding = {
      roleRef: { apiGroup, kind: 'ClusterRole', name: 'deployer' },
      subjects: [{ apiGroup, kind: 'User', name: 'deployer' }],
    };
    const objects = [
      { ...rbac, kind: 'ClusterRole', rules },
      { ...rbac, kind: 'ClusterRoleBinding', ...binding },
    ];
    await loadObjects(plane, { objects });
    const before = await podSpec();
    const user = userOf(plane.writeKubeconfig({ user: { token: plane.token, as: 'deployer' } }));
    await eventually(async () => assert.match(planText(await user.run(fix())), /Result: Cannot get Secret/));
    assert.deepEqual(await podSpec(), before);
  });

  it('fails when the error goes on behind the proxy', async () => {
    await stopOperator();
    const error =
      'Post \\"https://ec2.eu-west-2.amazonaws.com/\\": proxyconnect tcp: dial tcp 10.0.0.5:3128: connect: connection refused';
    stop = startStandIns(
      plane,
      [rollouts(`E0101 00:00:00.000000       1 controller.go:329] "Reconciler error" err="${error}"\n`)],
      50,
    );
    const result = await userOf(plane.kubeconfig).run(fix());
    assert.equal(result.outcome, 'failed');
    assert.match(result.steps.at(-1)!.detail!, /it still fails: .*proxyconnect/);
  });
});
