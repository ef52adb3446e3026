import * as ec2 from '@aws-sdk/client-ec2';
import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Report } from '../../../src/model/report';
import { planText } from '../../../src/plans';
import { useAws } from '../../cloud/aws-lab';
import { ACCOUNTS, type AwsLab } from '../../lab/aws';
import { createEndpoint, createVpc, ownedBy, putRecords, recordNames, tagEc2 } from '../../lab/aws-resources';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { sendStatus, startFaultProxy, type FaultProxy } from '../../lab/fault-proxy';
import { CONTROL_PLANE_FINALIZER, loadEndpointIncident, OPERATOR_FINALIZER } from '../../lab/lab-incidents';
import { loadObjects } from '../../lab/load-case';
import { ROOT, runCli, scratchDir, startProcess } from '../../lab/process';
import { namesIn, statesOf, storedWrites, userOf } from './plans';

const BOTH = { awsProfiles: ['management', 'guest'] };
const FINALIZERS = [CONTROL_PLANE_FINALIZER, OPERATOR_FINALIZER];

describe('Force Endpoint Cleanup', () => {
  let plane: ControlPlane, aws: AwsLab, proxy: FaultProxy;
  let count = 0;
  useAws((lab) => (aws = lab));
  before(async () => {
    plane = await sharedControlPlane();
    proxy = await startFaultProxy(plane);
  });
  after(() => proxy.stop());

  async function incident(finalizers = FINALIZERS) {
    await aws.reset();
    proxy.settings.intercept = undefined;
    const loaded = await loadEndpointIncident(plane, aws, { name: `demo${++count}`, finalizers });
    proxy.requests.length = 0;
    const [management, guest] = [aws.clients('management'), aws.clients('guest')];
    return {
      ...loaded,
      user: userOf(proxy.kubeconfig()),
      request: { type: 'fix', remedy: 'force-endpoint-cleanup', target: loaded.cluster } as const,
      /** All that is left, read without Refloat. */
      left: async () => {
        const endpoints = (await guest.ec2.send(new ec2.DescribeVpcEndpointsCommand({}))).VpcEndpoints!;
        const groups = (await guest.ec2.send(new ec2.DescribeSecurityGroupsCommand({}))).SecurityGroups!;
        return {
          service: (await management.ec2.send(new ec2.DescribeVpcEndpointServiceConfigurationsCommand({})))
            .ServiceConfigurations!.length,
          endpoint: endpoints.filter(
            ({ VpcEndpointId, State }) => VpcEndpointId === loaded.endpointId && State !== 'deleted',
          ).length,
          group: groups.filter(({ GroupId }) => GroupId === loaded.groupId).length,
          records: (await recordNames(guest, loaded.zoneId))
            .map((name) => name.split('.')[0]!.replace('\\052', '*'))
            .toSorted(),
          finalizers: (await plane.api.get(loaded.service))?.metadata.finalizers,
        };
      },
    };
  }
  const UNTOUCHED = { service: 1, endpoint: 1, group: 1, records: ['*', 'api', 'bastion'], finalizers: FINALIZERS };
  const CLEAN = { service: 0, endpoint: 0, group: 0, records: ['bastion'], finalizers: undefined };
  /** One patch a finalizer. If they cross, the first shifts the second's index, and that is refused and sent again. */
  const assertReleasedOnce = () => assert.ok([2, 3].includes(storedWrites(proxy).length));

  it("is foreseen by a preflight, which names the third party's connection and not the cluster's own", async () => {
    const { cluster, thirdPartyEndpointIds } = await incident();
    const preflight = async (profile: string) => {
      const args = ['preflight', 'delete', `hc/${cluster.name}`, '--aws-profile', profile, '-o', 'json'];
      return JSON.parse((await runCli(args, { env: { ...aws.env, KUBECONFIG: plane.kubeconfig } })).stdout) as Report;
    };
    const connected = (await preflight('management')).findings.filter(({ code }) => code === 'endpoint-connected');
    assert.deepEqual(
      connected.map(({ cause }) => cause.name),
      thirdPartyEndpointIds,
    );
    const { gaps } = await preflight('partner');
    assert.ok(gaps.some(({ message, hidesClusters }) => hidesClusters && /connections to .* not read/.test(message)));
  });
  const deleteServiceByHand = async ({
    serviceId,
    endpointId,
    thirdPartyEndpointIds,
  }: Awaited<ReturnType<typeof incident>>) => {
    const client = aws.clients().ec2;
    await client.send(
      new ec2.RejectVpcEndpointConnectionsCommand({
        ServiceId: serviceId,
        VpcEndpointIds: [endpointId, ...thirdPartyEndpointIds],
      }),
    );
    await client.send(new ec2.DeleteVpcEndpointServiceConfigurationsCommand({ ServiceIds: [serviceId] }));
  };

  it('previews every connection with its owner, flags the third party, and sends no write', async () => {
    const { user, request, endpointId, thirdPartyEndpointIds, left } = await incident();
    aws.pageBy(1);
    const preview = await user.preview(request, BOTH);
    const text = planText(preview);
    assert.equal(preview.outcome, 'previewed');
    assert.deepEqual(
      preview.scopes.map(({ id }) => id),
      [proxy.url, ACCOUNTS.management, ACCOUNTS.guest],
    );
    assert.ok(text.includes(`${endpointId} (account ${ACCOUNTS.guest}, the cluster's own endpoint)`), text);
    assert.ok(text.includes(`${thirdPartyEndpointIds[0]} (account ${ACCOUNTS.partner}, a third party)`), text);
    assert.doesNotMatch(text, /Waiting a few minutes/);
    assert.deepEqual(
      [aws.writes(), proxy.requests.filter(({ method, path }) => method !== 'GET' && !path.endsWith('accessreviews'))],
      [[], []],
    );
    assert.deepEqual(await left(), UNTOUCHED);
  });

  it('does both duties through throttling, releases both finalizers, and has nothing to do a second time', async () => {
    const { user, request, left } = await incident();
    aws.fail(/^Describe/, 'throttle', { times: 4 });
    aws.fail(/^(Reject|Delete)/, 'throttle', { times: 4 });
    const result = await user.run(request, BOTH);
    assert.deepEqual(
      [result.outcome, result.leaked, new Set(statesOf(result))],
      ['done', [], new Set(['done'])],
      planText(result),
    );
    assert.deepEqual(await left(), CLEAN);
    assertReleasedOnce();
    const again = await user.run(request, BOTH);
    assert.deepEqual([again.outcome, again.steps, again.leaked], ['done', [], []]);
  });

  it('blocks in the wrong account, even one that is vouched for once the right one is known', async () => {
    const { user, request, left } = await incident();
    const result = await user.run(request, { awsProfiles: ['guest'] });
    assert.equal(result.outcome, 'blocked');
    assert.match(
      result.blockers.join(),
      /not found in account 222222222222 in us-east-1, and the wrong account would say the same/,
    );
    aws.fail('DeleteVpcEndpointServiceConfigurations', 'deny');
    assert.deepEqual([await left(), aws.writes()], [UNTOUCHED, []]);
    await user.run(request);
    assert.equal(
      (await user.run(request, { awsProfiles: ['partner'], awsAccounts: [ACCOUNTS.partner] })).outcome,
      'blocked',
    );
    assert.deepEqual(await left(), UNTOUCHED);
  });

  it('takes a missing service for gone only in an account that the user vouches for', async () => {
    const loaded = await incident();
    await deleteServiceByHand(loaded);
    assert.equal((await loaded.user.run(loaded.request, BOTH)).outcome, 'blocked');
    assert.equal(
      (await loaded.user.run(loaded.request, { ...BOTH, awsAccounts: [ACCOUNTS.management] })).outcome,
      'done',
    );
    assert.deepEqual(await loaded.left(), CLEAN);
  });

  it('goes on when the operator deletes the service between the preview and the confirmation', async () => {
    const loaded = await incident();
    const prepared = await loaded.user.prepare(loaded.request, BOTH);
    await deleteServiceByHand(loaded);
    const result = await loaded.user.apply(prepared);
    assert.deepEqual(
      [result.outcome, statesOf(result).slice(0, 3), await loaded.left()],
      ['done', ['skipped', 'skipped', 'skipped'], CLEAN],
    );
  });

  it('still does the confirmed steps when the object goes between the preview and the confirmation', async () => {
    const loaded = await incident([OPERATOR_FINALIZER]);
    const prepared = await loaded.user.prepare(loaded.request, BOTH);
    await deleteServiceByHand(loaded);
    await plane.api.patch(loaded.service, { metadata: { finalizers: null } });
    const result = await loaded.user.apply(prepared);
    assert.deepEqual([result.outcome, await loaded.left()], ['done', CLEAN], planText(result));
  });

  it('does not take its own account for the wrong one when another run deletes the service during the survey', async () => {
    const { user, request } = await incident();
    const stop = aws.intercept(async () => {
      stop();
      await user.run(request);
    });
    assert.deepEqual((await user.preview(request)).blockers, []);
  });

  it('does not read an object as gone from a list that failed', async () => {
    const { user, request } = await incident();
    await user.run(request);
    aws.requests.length = 0;
    proxy.settings.intercept = ({ path }, response) =>
      path.includes('/awsendpointservices') && sendStatus(response, 403, 'Forbidden');
    const result = await user.run(request, BOTH);
    assert.match(result.blockers.join(), /AWSEndpointServices of .* cannot be listed/);
    assert.deepEqual(aws.writes(), []);
  });

  it('blocks, and does not hang, when AWS never answers', async () => {
    const { user, request } = await incident();
    aws.intercept(() => new Promise(() => {}));
    const result = await user.run(request, { awsAccounts: [ACCOUNTS.management], pace: { surveyPatience: 100 } });
    assert.match(result.blockers.join(), /is unverified\. AWS gave no usable answer/);
    assert.deepEqual(storedWrites(proxy), []);
  });

  it("finishes the side that it can reach, and keeps the other side's finalizer", async () => {
    const { user, request, left, endpointId, groupId, dnsNames } = await incident();
    const result = await user.run(request, { awsAccounts: [ACCOUNTS.management] });
    assert.deepEqual(
      [result.outcome, namesIn(result.leaked)],
      ['blocked', [endpointId, groupId, ...dnsNames].toSorted()],
    );
    assert.deepEqual(await left(), { ...UNTOUCHED, service: 0, finalizers: [CONTROL_PLANE_FINALIZER] });
  });

  it('cleans the other side from the journal, after the object is gone', async () => {
    const { user, request, left } = await incident([OPERATOR_FINALIZER]);
    const first = await user.run(request);
    assert.deepEqual(
      [first.outcome, first.leaked.length, await left()],
      ['done', 4, { ...UNTOUCHED, service: 0, finalizers: undefined }],
    );
    const second = await user.run(request, { awsProfiles: ['guest'] });
    assert.deepEqual([second.outcome, second.leaked, await left()], ['done', [], CLEAN]);
  });

  it('keeps the finalizer when AWS denies the duty, and lists what is left', async () => {
    const { user, request, left, serviceId } = await incident();
    aws.fail('RejectVpcEndpointConnections', 'deny');
    const result = await user.run(request, BOTH);
    assert.deepEqual([result.outcome, namesIn(result.leaked)], ['failed', [serviceId]]);
    assert.deepEqual(await left(), { ...CLEAN, service: 1, finalizers: [OPERATOR_FINALIZER] });
  });

  it('touches nothing in AWS for a user who may not release the finalizer', async () => {
    const { request } = await incident();
    const result = await userOf(await plane.grant('alice', [{}])).run(request, BOTH);
    assert.deepEqual([result.outcome, aws.writes()], ['blocked', []]);
    assert.match(planText(result), /Cannot patch AWSEndpointService .*: forbidden for alice in context lab/);
  });

  it('refuses an AWSEndpointService that is not deleting', async () => {
    const { user, request, service, serviceObject } = await incident([]);
    const { deletionTimestamp: _since, deletionGracePeriodSeconds: _grace, ...metadata } = serviceObject.metadata;
    await plane.api.delete(service);
    await loadObjects(plane, { objects: [{ ...serviceObject, metadata }] });
    const result = await user.run({ ...request, target: service }, BOTH);
    assert.deepEqual([result.outcome, result.steps, aws.requests], ['blocked', [], []]);
  });

  it('needs a new confirmation for a connection that arrived after the preview', async () => {
    const { user, request, status, left } = await incident();
    const prepared = await user.prepare(request, BOTH);
    const partner = aws.clients('partner');
    const late = await createEndpoint(partner, {
      VpcId: await createVpc(partner),
      ServiceName: status.endpointServiceName,
    });
    const result = await user.apply(prepared);
    assert.match(result.blockers.join(), new RegExp(`The plan has changed.*${late}`));
    assert.deepEqual([aws.writes(), await left()], [[], UNTOUCHED]);
  });

  it('leaves alone an object that is recreated under the same name in mid-run', async () => {
    const { user, request, service, serviceObject, left } = await incident([OPERATOR_FINALIZER]);
    aws.intercept(async ({ action }) => {
      if (action !== 'DeleteVpcEndpointServiceConfigurations') return;
      await plane.api.patch(service, { metadata: { finalizers: null } });
      await loadObjects(plane, { objects: [serviceObject] });
    });
    const result = await user.run(request);
    assert.match(result.steps.at(-1)!.detail!, /A new object has its name, and is left alone/);
    assert.deepEqual([(await left()).finalizers, storedWrites(proxy)], [[OPERATOR_FINALIZER], []]);
  });

  it("keeps what is tagged as another cluster's, and a record that now points at another endpoint", async () => {
    const { user, request, left, groupId, infraId, zoneId, dnsNames, vpcId } = await incident();
    const guest = aws.clients('guest');
    await guest.ec2.send(
      new ec2.DeleteTagsCommand({ Resources: [groupId], Tags: [{ Key: `kubernetes.io/cluster/${infraId}` }] }),
    );
    await tagEc2(guest, groupId, ownedBy('other-12345'));
    const successor = await createEndpoint(guest, { VpcId: vpcId, ServiceName: 'com.amazonaws.us-east-1.ec2' });
    await putRecords(guest, zoneId, { [dnsNames[0]!]: `${successor}-abc.vpce.amazonaws.com` });
    const result = await user.run(request, BOTH);
    assert.equal(result.outcome, 'blocked');
    assert.deepEqual(await left(), {
      ...CLEAN,
      group: 1,
      records: ['api', 'bastion'],
      finalizers: [CONTROL_PLANE_FINALIZER],
    });
  });

  it('says that waiting is enough when the connections are already being rejected', async () => {
    const { user, request, endpointId, thirdPartyEndpointIds } = await incident();
    for (const id of [endpointId, ...thirdPartyEndpointIds]) aws.setConnectionState(id, 'rejected');
    assert.match(
      (await user.preview(request)).warnings.join(),
      /operator seems to be doing this already.*Waiting a few minutes should be enough/,
    );
  });

  const cli = ({ kind, name, namespace }: { kind: string; name: string; namespace: string }) => [
    ...`fix force-endpoint-cleanup ${kind}/${name} -n ${namespace} -o json --apply --confirm ${name}`.split(' '),
    ...'--aws-profile management --aws-profile guest --grace 0 --kubeconfig'.split(' '),
    proxy.kubeconfig(),
  ];
  /** Counts each write that AWS carried out. `then` runs before the client hears of it. */
  function countWrites(then: (count: number) => Promise<unknown> | void = () => {}) {
    const done: string[] = [];
    aws.intercept(async (request, pass) => {
      if (!request.write) return;
      const reply = await pass();
      if (reply.status < 300 && !/<error>/i.test(reply.body))
        await then(done.push(`${request.action} ${request.body}`));
      return reply;
    });
    return done;
  }

  it('does nothing twice when two runs start at once', async () => {
    const { cluster, left } = await incident();
    const done = countWrites();
    const env = { ...aws.env, REFLOAT_STATE_DIR: scratchDir('state') };
    const runs = await Promise.all([runCli(cli(cluster), { env }), runCli(cli(cluster), { env })]);
    assert.ok(
      runs.some(({ code }) => code === 0) &&
        runs.every(({ code, stdout }) => code === 0 || stdout.includes('Another run')),
      JSON.stringify(runs),
    );
    assert.deepEqual([await left(), new Set(done).size], [CLEAN, done.length]);
    assertReleasedOnce();
  });

  it('ends in the same state, with nothing done twice, when it is killed after each write in turn', async () => {
    const { service, left } = await incident();
    const env = { ...aws.env, REFLOAT_STATE_DIR: scratchDir('state') };
    let run: ReturnType<typeof startProcess>;
    const done = countWrites(() => run.stop());
    let released = 0;
    // The first request after a release is the look that verifies it.
    proxy.settings.intercept = () => {
      if (storedWrites(proxy).length > released && proxy.requests.at(-1)!.method === 'GET') {
        released = storedWrites(proxy).length;
        void run.stop();
      }
      return false;
    };
    let kills = 0;
    for (; kills < 30; kills++) {
      run = startProcess(process.execPath, [join(ROOT, 'dist', 'cli.js'), ...cli(service)], env);
      await run.exited;
      if (run.child.signalCode === null) break;
    }
    assert.equal(run!.child.exitCode, 0, run!.output());
    assert.ok(kills >= 4, `killed ${kills} times`);
    assert.deepEqual([await left(), new Set(done).size], [CLEAN, done.length]);
  });
});
