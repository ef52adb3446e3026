import fc from 'fast-check';
import assert from 'node:assert/strict';
import { faultReply, type AwsLab } from '../lab/aws';
import { census } from '../lab/aws-census';
import { BASE_DOMAIN, seedCluster, seedNetwork } from '../lab/aws-cluster';
import { seedAdopted, seedCcoctl, seedClusterApi, seedControllerBalancer, seedHosted } from '../lab/aws-creators';
import * as make from '../lab/aws-resources';
import { csiTags } from '../lab/aws-tags';
import { stateAfterKill } from '../lab/kill';
import { useAws } from './aws-lab';
import { idsOf, teardownOf, without } from './aws-runs';

const RUNS = Number(process.env.REFLOAT_PROPERTY_RUNS ?? 6);

const creator = fc.constantFrom('installer', 'hypershift', 'cluster-api' as const);
const scenarios = fc.record({
  creators: fc.tuple(creator, creator),
  adopts: fc.boolean(),
  ccoctlName: fc.constantFrom('name', 'infraId' as const),
  names: fc.constantFrom(['dev', 'dev-2'], ['dev-2', 'dev'], ['dev', 'mydev'], ['dev', 'dev-x7k2p-2']),
  broughtNetwork: fc.boolean(),
  broughtZone: fc.boolean(),
  broughtRole: fc.boolean(),
  neighbourSharesNetwork: fc.boolean(),
  stranger: fc.boolean(),
  pageSize: fc.constantFrom(undefined, 3),
  deniedList: fc.option(
    fc.constantFrom(/^DescribeInstances/, /^DescribeLoadBalancers/, /^DescribeNat/, /^ListRoles/, /^GET .*rrset/),
    { freq: 2 },
  ),
  faults: fc.array(fc.tuple(fc.nat(80), fc.constantFrom('throttle', 'deny', 'unavailable' as const)), {
    maxLength: 10,
  }),
  killAtWrite: fc.integer({ min: 1, max: 30 }),
  lastWriteLands: fc.boolean(),
});
type Scenario = typeof scenarios extends fc.Arbitrary<infer Value> ? Value : never;

describe('a teardown on AWS that meets faults and is killed', () => {
  let aws: AwsLab;
  useAws((lab) => (aws = lab));

  async function install(name: string, publicZone: string, scenario: Scenario) {
    const clients = aws.clients();
    const network = scenario.broughtNetwork ? await seedNetwork(clients) : undefined;
    const zone =
      network && scenario.broughtZone
        ? await make.createZone(clients, `${name}.${BASE_DOMAIN}`, network.vpc)
        : undefined;
    const role = scenario.broughtRole ? await make.createRole(clients, `${name}-nodes`) : undefined;
    const cluster = await seedCluster(clients, { name, publicZone, network, zone, role });
    await make.putRecords(clients, publicZone, { [`*.shard.${cluster.domain}`]: cluster.router });
    await make.putRecords(clients, zone ?? publicZone, { [`db.${cluster.domain}`]: '10.0.0.20' });
    return { ...cluster, owned: [...cluster.owned, `${publicZone} *.shard.${cluster.domain}`] };
  }

  async function seed(scenario: Scenario) {
    const [[name, neighbour], [ours, theirs]] = [scenario.names, scenario.creators];
    const clients = aws.clients();
    const publicZone = await make.createZone(clients, BASE_DOMAIN);
    const installed = ours === 'installer' ? await install(name, publicZone, scenario) : undefined;
    const cluster = installed ?? (await (ours === 'hypershift' ? seedHosted : seedClusterApi)(clients, name));
    const { infraId, network, instance } = cluster;
    const movesIn = theirs === 'installer' && scenario.neighbourSharesNetwork;
    if (theirs === 'installer')
      await seedCluster(clients, { name: neighbour, publicZone, network: movesIn ? network : undefined });
    else await (theirs === 'hypershift' ? seedHosted : seedClusterApi)(clients, neighbour);

    const ccoctl = await seedCcoctl(clients, { name, infraId }[scenario.ccoctlName]);
    const isCcoctlProven = scenario.ccoctlName === 'infraId' && ours !== 'cluster-api';
    const volume = await make.createVolume(clients, csiTags(infraId));
    const owned = [
      ...cluster.owned,
      ...(await seedControllerBalancer(clients, infraId, network)),
      ...(isCcoctlProven ? ccoctl : []),
    ];
    if (scenario.adopts) await seedAdopted(clients, infraId, instance!, network.subnet);
    if (scenario.stranger) await make.runInstance(clients, network.subnet);
    const isOccupied = (!installed || !scenario.broughtNetwork) && (scenario.stranger || scenario.adopts || movesIn);
    // The double gives an interface its instance's groups while it is attached, so they may wait for a later run.
    const groups = installed && scenario.adopts ? [installed.masters, installed.workers] : [];
    return {
      infraId,
      subject: installed?.installDir ?? { infraId },
      owned,
      /** The cluster's too, and kept. */
      reported: [volume, ...(isCcoctlProven ? [] : ccoctl)],
      held: isOccupied ? Object.values(network) : [],
      groups,
    };
  }

  function disturb({ pageSize, deniedList, faults, killAtWrite, lastWriteLands }: Scenario, onKill: () => void) {
    const kill = new AbortController();
    let [requests, writes] = [0, 0];
    aws.pageBy(pageSize);
    if (deniedList) aws.fail(deniedList, 'deny');
    aws.intercept(async (request, pass) => {
      // Earlier, they would make the two plannings differ, and the run would stop before it wrote anything.
      if (writes === 0 && !request.write) return;
      const fault = new Map(faults).get(requests++);
      if (fault || kill.signal.aborted) return faultReply(request, fault ?? 'unavailable');
      if (!request.write || ++writes < killAtWrite) return;
      if (lastWriteLands) await pass();
      if (!kill.signal.aborted) onKill();
      kill.abort();
      return faultReply(request, 'unavailable');
    });
    return kill.signal;
  }

  it('never deletes what is not the cluster’s, and a second run leaves nothing unreported', async function () {
    this.timeout(RUNS * 120_000);
    process.env.AWS_MAX_ATTEMPTS = '1';
    let kills = 0;
    const property = fc.asyncProperty(scenarios, async (scenario) => {
      await aws.reset();
      const cluster = await seed(scenario);
      const before = await census(aws.clients());
      const ownTags = before.filter((id) => id.endsWith(` kubernetes.io/cluster/${cluster.infraId}`));
      const others = without(before, [...cluster.owned, ...ownTags]);
      const teardown = teardownOf(cluster.subject);

      let { stateDir } = teardown;
      const kill = disturb(scenario, () => (stateDir = stateAfterKill(stateDir)));
      await teardown.apply({}, kill);
      if (kill.aborted) kills++;
      assert.deepEqual(without(others, await census(aws.clients())), []);
      aws.calm();
      const second = await teardownOf(cluster.subject, stateDir).apply();

      const after = await census(aws.clients());
      assert.deepEqual(without(others, after), []);
      const left = without(after, others);
      assert.deepEqual(without([...left, ...cluster.reported], idsOf([...second.leaked, ...second.kept])), []);
      assert.deepEqual(without(left, cluster.groups), cluster.held.toSorted());
    });
    // So few random runs may miss a creator, or hold no two clusters in one network.
    const [sample] = fc.sample(scenarios, { seed: 2048028, numRuns: 1 });
    const chosen: Partial<Scenario>[] = [
      { creators: ['installer', 'installer'], neighbourSharesNetwork: true, broughtNetwork: true, broughtZone: true },
      { creators: ['installer', 'installer'], neighbourSharesNetwork: true, broughtNetwork: false },
      { creators: ['hypershift', 'cluster-api'], adopts: true, ccoctlName: 'infraId', killAtWrite: 9 },
      { creators: ['cluster-api', 'hypershift'], adopts: false, stranger: false, killAtWrite: 1 },
    ];
    const examples = chosen.map((choice): [Scenario] => [{ ...sample!, deniedList: null, ...choice }]);
    await fc.assert(property, { examples, seed: 2046025, numRuns: RUNS, endOnFailure: true, unbiased: true });
    assert.ok(kills > 0, 'No run got as far as its kill.');
  });
});
