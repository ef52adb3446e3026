import fc from 'fast-check';
import assert from 'node:assert/strict';
import { UserError } from '../../../src/model/error';
import type { Account } from '../../lab/alibaba-account';
import { BASE_DOMAIN, seedCcoctl, seedCluster, seedNetwork, writeInstallDir } from '../../lab/alibaba-incident';
import { stateAfterKill } from '../../lab/kill';
import { scratchDir } from '../../lab/process';
import { ids, names, useAlibaba } from './alibaba-run';

const rarely = fc.integer({ min: 0, max: 3 }).map((roll) => roll === 3);
const story = fc.record({
  clusters: fc.constantFrom(
    ['prod-aaaaa', 'prod-2-aaaaa'],
    ['prod-2-aaaaa', 'prod-aaaaa'],
    ['dev-aaaaa', 'mydev-aaaaa'],
    ['prod-aaaaa', 'prod-aaaaa-bbbbb'],
    ['prod-aaaaa', 'prod-bbbbb'],
  ),
  brings: fc.constantFrom('nothing', 'network', 'network and zone'),
  bringsGroup: rarely,
  neighbourMovesIn: rarely,
  sameAddresses: rarely,
  hasConfig: fc.boolean(),
  recordsZone: fc.boolean(),
  isProtected: rarely,
  hasSnapshot: rarely,
  adopts: fc.boolean(),
  ccoctlName: fc.constantFrom('none', 'the name', 'the infra ID'),
  usersRecordInOwnZone: rarely,
  byInfraId: rarely,
  largestPage: fc.constantFrom(3, 1000),
  denied: fc.option(
    fc.constantFrom(/DescribeLoadBalancers/, /Record/, /Vpc/, /Instances/, /Tag/, /Group/, /Polic/, /Zone/),
    { freq: 2 },
  ),
  faults: fc.array(fc.tuple(fc.nat(300), fc.constantFrom('throttle', 'deny', 'unavailable', 'bare', 'html', 'lose')), {
    maxLength: 12,
  }),
  killAfterWrites: fc.nat(45),
  lastWriteLands: fc.boolean(),
});
type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

function seed(account: Account, { clusters, ...given }: Story) {
  const [ours, other] = clusters.map((infraId) => ({ infraId, name: infraId.slice(0, -6) }));
  account.add('domain', BASE_DOMAIN);
  const network = given.brings === 'nothing' ? undefined : seedNetwork(account, ours!.name);
  const zone =
    given.brings === 'network and zone'
      ? account.add('zone', `${ours!.name}.${BASE_DOMAIN}`, { boundTo: [network!.vpc.id] })
      : undefined;
  const group = given.bringsGroup ? account.add('group', `${ours!.name}-rg`) : undefined;
  const cluster = seedCluster(account, { ...ours!, subnet: 1, workers: 1, network, zone, group });
  if (zone || given.usersRecordInOwnZone)
    account.add('privaterecord', 'db', { zone: cluster.zone.id, address: '10.0.9.9' });
  account.add('publicrecord', `db.${ours!.name}`, { zone: BASE_DOMAIN, address: '192.0.2.77' });
  cluster.made.push(
    account.add('publicrecord', `*.shard.${ours!.name}`, { zone: BASE_DOMAIN, address: cluster.router.address }),
  );
  const { tags } = cluster.internal;
  if (given.adopts) {
    account.add('disk', 'static', { tags });
    account.add('bucket', 'team-artifacts', { tags, objects: [{ key: 'build.tar', version: 'v1' }] });
  }
  if (given.ccoctlName === 'the name') seedCcoctl(account, ours!.name);
  if (given.ccoctlName === 'the infra ID') cluster.made.push(...seedCcoctl(account, ours!.infraId));

  // One VPC cannot have two zones of one name, nor two load balancers at one address.
  const movesIn = given.neighbourMovesIn && other!.name !== ours!.name;
  const neighbour = seedCluster(account, { ...other!, subnet: 2, workers: 1, network: movesIn ? cluster : undefined });
  if (given.sameAddresses && !movesIn)
    for (const resource of [neighbour.internal, ...neighbour.records.slice(0, 2)])
      resource.address = cluster.internal.address;
  cluster.internal.protected = given.isProtected;
  if (given.hasSnapshot) cluster.made.push(account.add('snapshot', 'etcd', { tags }));
  const isObstructed =
    given.isProtected || given.hasSnapshot || (given.usersRecordInOwnZone && !zone) || (movesIn && !network);
  return { ...cluster, isObstructed };
}

describe('teardown of random accounts', () => {
  const lab = useAlibaba();
  let kills = 0;

  async function tell(given: Story) {
    lab.reset();
    const { cloud } = lab;
    const { made, install, zone, isObstructed } = seed(cloud.account, given);
    const dir = given.byInfraId
      ? { infraId: install.infraId }
      : writeInstallDir(scratchDir(), install, { config: given.hasConfig, zoneField: given.recordsZone });
    const others = () => cloud.account.resources.filter((resource) => !made.includes(resource));
    const before = structuredClone(others());

    const kill = new AbortController();
    const faults = new Map(given.faults);
    cloud.largestPage = given.largestPage;
    cloud.fault = ({ action, isWrite }) => {
      if (kill.signal.aborted) return 'deny';
      if (isWrite && cloud.writes().length > given.killAfterWrites) {
        lab.stateDir = stateAfterKill(lab.stateDir);
        kills += 1;
        kill.abort();
        return given.lastWriteLands ? 'lose' : 'deny';
      }
      return given.denied?.test(action) ? 'deny' : faults.get(cloud.calls.length);
    };
    await lab.apply(dir, {}, { signal: kill.signal }).catch((error) => assert.ok(error instanceof UserError, error));
    assert.deepEqual(others(), before);

    cloud.calm();
    const { leaked, kept, outcome } = await lab.apply(dir);
    assert.deepEqual(others(), before);
    assert.equal(outcome, 'done');
    const reported = new Set(names([...leaked, ...kept]));
    assert.deepEqual(
      lab.left(made).filter((id) => !reported.has(id)),
      [],
    );
    // In a brought VPC and group, little or nothing proves that the zone is the installer's.
    // And a group or a policy that could not be read has only its name once what used it is gone.
    const nameless = made.filter(({ type }) => given.denied && (type === 'group' || type === 'policy'));
    const unprovable = ids([...(given.bringsGroup || given.denied ? [zone] : []), ...nameless]);
    if (!isObstructed)
      assert.deepEqual(
        lab.left(made).filter((id) => !unprovable.includes(id)),
        [],
      );
  }

  it("never touches what is not the cluster's, and after a second run leaves nothing of the cluster's unreported", async () => {
    await fc.assert(fc.asyncProperty(story, tell), {
      seed: Number(process.env.SEED ?? 2046025),
      numRuns: Number(process.env.RUNS ?? 30),
      endOnFailure: true,
    });
    assert.ok(kills > 0, 'No run got as far as its kill.');
  }).timeout(600_000);
});
