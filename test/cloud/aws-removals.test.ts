import * as ec2 from '@aws-sdk/client-ec2';
import assert from 'node:assert/strict';
import type { AwsClients, AwsLab } from '../lab/aws';
import * as make from '../lab/aws-resources';
import { element } from '../lab/aws-wire';
import { useAws } from './aws-lab';
import { INFRA_ID, inventoryOf, OWNED } from './aws-runs';

describe('a removal on AWS, when the account has changed since the plan', () => {
  let aws: AwsLab;
  let clients: AwsClients;
  useAws((lab) => ([aws, clients] = [lab, lab.clients()]));
  beforeEach(() => aws.reset());

  it('leaves a resource whose owner tags have changed', async () => {
    const [untagged, claimed] = [await make.createVpc(clients, OWNED), await make.createVpc(clients, OWNED)];
    const { removal } = await inventoryOf();
    await clients.ec2.send(new ec2.DeleteTagsCommand({ Resources: [untagged], Tags: make.tagList(OWNED) }));
    await make.tagEc2(clients, claimed, make.ownedBy('other-9zz9z'));
    for (const id of [untagged, claimed]) await assert.rejects(removal(id).act(), { why: 'changed' });
    assert.deepEqual(aws.writes(), []);
  });

  it('leaves a record that points elsewhere, and a zone that has gained one', async () => {
    const zone = await make.createZone(clients, 'dev.example.com', await make.createVpc(clients), OWNED);
    await make.putRecords(clients, zone, { 'api.dev.example.com': '10.0.0.1' });
    const { removal } = await inventoryOf();
    await make.putRecords(clients, zone, { 'api.dev.example.com': '10.0.0.2' });
    await assert.rejects(removal('api.dev.example.com').act(), { why: 'changed' });
    await assert.rejects(removal(zone).act(), {
      why: 'dependency',
      message: /Blocked by A record api\.dev\.example\.com/,
    });
  });

  it('only waits for a root volume, which someone may have set to stay', async () => {
    await make.runInstance(clients, await make.createSubnet(clients, await make.createVpc(clients)), OWNED);
    const [root] = (await clients.ec2.send(new ec2.DescribeVolumesCommand({}))).Volumes!;
    await make.tagEc2(clients, root!.VolumeId!, OWNED);
    await (await inventoryOf()).removal(root!.VolumeId!).act();
    assert.deepEqual(aws.writes(), []);
  });

  it('names what has moved into a subnet, a group or a role', async () => {
    const vpc = await make.createVpc(clients, OWNED);
    const [subnet, group] = [
      await make.createSubnet(clients, vpc, OWNED),
      await make.createGroup(clients, vpc, 'nodes', OWNED),
    ];
    const role = await make.createRole(clients, 'node-role', OWNED);
    const { removal } = await inventoryOf();
    const instance = await make.runInstance(clients, subnet, {}, { SecurityGroupIds: [group] });
    await make.createProfile(clients, 'borrower', role);
    for (const [id, blocker] of [
      [subnet, instance],
      [group, instance],
      [vpc, subnet],
      [role, 'borrower'],
    ] as const)
      await assert.rejects(removal(id).act(), { why: 'dependency', message: new RegExp(`Blocked by .*${blocker}`) });
  });

  it('reads the keys that S3 refuses with HTTP 200', async () => {
    const bucket = await make.createBucket(clients, `${INFRA_ID}-image-registry-us-east-1`, OWNED);
    const { removal } = await inventoryOf();
    const refusal = element(
      'Error',
      element('Key', 'blobs/a'),
      element('Code', 'AccessDenied'),
      element('Message', 'Locked'),
    );
    aws.intercept(({ params }) =>
      params.has('delete') ? { status: 200, body: element('DeleteResult', refusal) } : undefined,
    );
    await assert.rejects(removal(bucket).act(), { why: 'denied', message: /blobs\/a/ });
  });
});
