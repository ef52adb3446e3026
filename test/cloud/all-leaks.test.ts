import * as iam from '@aws-sdk/client-iam';
import assert from 'node:assert/strict';
import { findAllLeaks } from '../../src/plans/leaks';
import type { AllLeaks, AllLeaksRequest } from '../../src/model/leaks';
import { DAY } from '../../src/model/time';
import { seedCcoctl as seedRamUsers } from '../lab/alibaba-incident';
import { faultReply, REGION, type AwsClients, type AwsLab } from '../lab/aws';
import { seedNetwork } from '../lab/aws-cluster';
import { seedCcoctl, seedControllerBalancer, seedHosted } from '../lab/aws-creators';
import * as make from '../lab/aws-resources';
import { ec2Reply, element } from '../lab/aws-wire';
import { runCli, scratchDir } from '../lab/process';
import { ids, names, useAlibaba } from '../unit/teardown/alibaba-run';
import { useAws } from './aws-lab';
import { idsOf, INFRA_ID, OWNED } from './aws-runs';

const statesIn = ({ clusters }: AllLeaks) => Object.fromEntries(clusters.map(({ id, state }) => [id, state]));

describe('the leaks of every cluster', () => {
  let aws: AwsLab;
  let clients: AwsClients;
  useAws((lab) => ([aws, clients] = [lab, lab.clients()]));
  const alibaba = useAlibaba();
  beforeEach(() => aws.reset());
  const search = (request: AllLeaksRequest = {}) => findAllLeaks({ cloud: 'aws', regions: [REGION], ...request });
  function enable(...regions: string[]) {
    const items = regions.map((name) => element('item', element('regionName', name)));
    aws.intercept((request) =>
      request.action === 'DescribeRegions' ? ec2Reply(request, element('regionInfo', ...items)) : undefined,
    );
  }

  it('leads from a gone cluster to a teardown that ends it, through the CLI', async () => {
    const { vpc } = await seedNetwork(clients, OWNED);
    await make.createBucket(clients, `${INFRA_ID}-image-registry-${REGION}`, OWNED);
    const refloat = (...args: string[]) =>
      runCli(args, { env: { ...aws.env, REFLOAT_STATE_DIR: scratchDir('state') } });
    const all = ['leaks', '--all', '--cloud', 'aws', '--region', REGION];

    const { code, stdout } = await refloat(...all, '--now', new Date(Date.now() + 3.5 * DAY).toISOString());
    assert.equal(code, 1);
    assert.match(stdout, /Gone\n {2}- dev-x7k2p: 7 resources in us-east-1, 3d old\n +1 Address, 1 Bucket, /);
    const command = /refloat (teardown .*)/.exec(stdout)![1]!.split(' ');
    const applied = await refloat(...command, '--apply', '--confirm', INFRA_ID);
    assert.deepEqual([applied.code, applied.stdout.includes(vpc)], [0, true], applied.stderr);
    const after = await refloat(...all);
    assert.equal(after.code, 0, after.stdout);
  });

  it('does not call a cluster gone that may have no instance and still exist', async () => {
    await seedHosted(clients, 'hosted', { hasNode: false });
    await seedNetwork(clients, make.ownedBy('installing-11111'));
    await make.createVpc(clients, { ...make.ownedBy('fargate'), 'eks:cluster-name': 'fargate' });
    await make.createRole(clients, 'elsewhere', make.ownedBy('elsewhere-22222'));
    await make.createVpc(clients, make.sharedWith('guest-33333'));
    await seedCcoctl(clients, 'chosen');
    await make.createVolume(clients, { ...make.ownedBy('hub-44444'), ...make.ownedBy('hosted-x7k2p') });
    const report = await search();
    assert.deepEqual([report.outcome, report.clusters.length], ['unknown', 7]);
    assert.deepEqual(
      report.clusters.filter(({ state, teardowns }) => state !== 'unknown' || teardowns.length > 0),
      [],
    );
    assert.equal(statesIn(await search({ now: Date.now() + DAY }))['installing-11111'], 'gone');
  });

  it('searches every enabled region, lists what is global once, and says which region it could not read', async () => {
    enable(REGION, 'eu-west-1', 'eu-west-2');
    const away = aws.clients('management', 'eu-west-1');
    const [role, vpc] = [await make.createRole(clients, 'nodes', OWNED), await make.createVpc(away, OWNED)];
    await make.createRole(clients, 'orphan', make.ownedBy('orphan-11111'));
    const report = await search({ regions: [] });
    assert.deepEqual(statesIn(report), { [INFRA_ID]: 'gone', 'orphan-11111': 'gone' });
    const { resources, teardowns } = report.clusters.find(({ id }) => id === INFRA_ID)!;
    assert.deepEqual([idsOf(resources), teardowns.map(({ region }) => region)], [[role, vpc], ['eu-west-1']]);
    assert.equal(aws.requests.filter(({ action }) => action === 'ListRoles').length, 1);

    aws.intercept((request) => (request.region === 'eu-west-2' ? faultReply(request, 'deny') : undefined));
    const partial = await search({ regions: [] });
    assert.deepEqual(statesIn(partial), { [INFRA_ID]: 'gone', 'orphan-11111': 'unknown' });
    assert.ok(partial.unread.length > 0 && partial.unread.every(({ reason }) => reason.startsWith('In eu-west-2')));
  });

  it('puts what has only a chosen name with the cluster that it fits', async () => {
    const vpc = await make.createVpc(clients, OWNED);
    const subnet = await make.createSubnet(clients, vpc, OWNED);
    const named = [
      ...(await seedCcoctl(clients, 'dev')),
      ...(await seedControllerBalancer(clients, 'dev', { vpc, subnet })),
    ];
    const { clusters } = await search();
    assert.deepEqual(
      clusters.map(({ resources }) => idsOf(resources)),
      [[vpc, subnet, ...named].toSorted()],
    );
  });

  it('makes as many calls for many clusters as for fewer, and shows its progress', async () => {
    const calls = [];
    const messages: string[] = [];
    for (const from of [0, 25]) {
      for (let index = from; index < from + 25; index++) {
        const tags = make.ownedBy(`c${index}-aaaaa`);
        await make.createVpc(clients, tags);
        await make.createBucket(clients, `c${index}-aaaaa-image-registry`, tags, { isEmpty: true });
        await clients.iam.send(
          new iam.CreateRoleCommand({
            RoleName: `r${index}`,
            AssumeRolePolicyDocument: '{}',
            Tags: make.tagList(tags),
          }),
        );
      }
      aws.requests.length = 0;
      const { clusters } = await findAllLeaks(
        { cloud: 'aws', regions: [REGION] },
        { onProgress: (text) => messages.push(text) },
      );
      assert.deepEqual(
        clusters.map(({ counts }) => counts),
        Array.from({ length: from + 25 }, () => ({ Bucket: 1, Role: 1, Vpc: 1 })),
      );
      calls.push(aws.requests.filter(({ service }) => service !== 'tagging').length);
    }
    assert.equal(calls[0], calls[1]);
    assert.match(messages.at(-1)!, /of 1 regions, \d+ resources/);
  });

  it('finds an Alibaba Cloud cluster by its tags and names, in every region', async () => {
    const { made, instances, zone, records } = alibaba.prod();
    for (const instance of instances) alibaba.account().remove(instance);
    const marked = [...made, ...seedRamUsers(alibaba.account(), 'prod')].filter(
      (each) => ![zone, ...records].includes(each),
    );
    const report = await findAllLeaks({ cloud: 'alibaba' });
    assert.deepEqual([statesIn(report), report.unread, report.scopes.length], [{ 'prod-aaaaa': 'gone' }, [], 2]);
    assert.deepEqual(names(report.clusters[0]!.resources), ids(marked.filter((each) => alibaba.account().has(each))));
  });

  it('never guesses the cloud of a region that both have', async () => {
    await make.createVpc(clients, OWNED);
    const env = { ...aws.env, ...alibaba.cloud.env, REFLOAT_STATE_DIR: scratchDir('state') };
    const subject = ['--infra-id', INFRA_ID, '--region', REGION];
    for (const args of [
      ['leaks', ...subject],
      ['leaks', '--all', '--region', REGION],
      ['teardown', ...subject],
    ]) {
      const { code, stderr } = await runCli(args, { env });
      assert.deepEqual([code, /Add --cloud aws or --cloud alibaba/.test(stderr)], [2, true], stderr);
    }
    assert.deepEqual(alibaba.cloud.calls, []);
    assert.equal((await runCli(['leaks', ...subject, '--cloud', 'aws'], { env })).code, 1);
  });
});
