import assert from 'node:assert/strict';
import { findAllLeaks, findLeaks } from '../../src/plans/leaks';
import { applyPlan, preparePlan } from '../../src/plans';
import type { Leftover } from '../../src/model/plan';
import { ALL_OPT_INS, type OptIn } from '../../src/model/teardown';
import type { AwsLab } from '../lab/aws';
import { ownedBy, sharedWith } from '../lab/aws-resources';
import { csiTags } from '../lab/aws-tags';
import { scratchDir } from '../lab/process';
import { useAlibaba } from '../unit/teardown/alibaba-run';
import { useAws } from './aws-lab';
import { INFRA_ID, OWNED } from './aws-runs';
import { alibabaWorld, awsWorld, type Network, type World } from './worlds';

const OTHERS = ownedBy('other-9zz9z');
const DOMAIN = 'dev.example.com';

/** What must become of each resource. All but `deleted` must still exist, and be in that list of the result. */
type Fates = Partial<Record<'deleted' | 'kept' | 'unknown' | 'leaked' | 'untouched', string[]>> & { says?: RegExp };

interface Scenario {
  /** `own` is a VPC and subnet of the cluster's. */
  seed(world: World, own: Network): Promise<Fates>;
  optIns?: OptIn[];
}

const both = ({ vpc, subnet }: Network) => [vpc, subnet];
const allBut = (optIn: OptIn) => ALL_OPT_INS.filter((each) => each !== optIn);

/** Two rows: the resource stays whatever else is opted into, and goes with its own opt-in. */
function guarded(what: string, optIn: OptIn, says: RegExp, seed: (world: World, own: Network) => Promise<string>) {
  return {
    [`keeps ${what}`]: {
      optIns: allBut(optIn),
      seed: async (world, own) => ({ kept: [await seed(world, own)], deleted: both(own), says }),
    },
    [`deletes ${what}, on request`]: {
      optIns: [optIn],
      seed: async (world, own) => ({ deleted: [await seed(world, own)] }),
    },
  } satisfies Record<string, Scenario>;
}

async function zoneWithUsersRecord(world: World, own: Network) {
  const zone = await world.ownZone(DOMAIN, own, OWNED);
  const { target } = await world.balancer(own, 'api', OWNED);
  const api = await world.record(zone, `api.${DOMAIN}`, target);
  return { zone, api, users: await world.record(zone, `db.${DOMAIN}`, '10.0.9.9') };
}

const SCENARIOS: Record<string, Scenario> = {
  ...guarded(
    'a static volume that got the tag by being attached',
    'unproven-volume',
    /--delete-unproven-volumes/,
    async (world, own) => world.volume(OWNED, await world.instance(own, OWNED)),
  ),
  ...guarded("a volume of the CSI driver's", 'retained-volume', /--delete-retained-volumes/, (world) =>
    world.volume(csiTags(INFRA_ID)),
  ),
  ...guarded('a snapshot', 'snapshot', /--delete-snapshots/, (world) => world.snapshot(OWNED)),
  ...guarded('a bucket with contents that has only the tag', 'bucket-contents', /--delete-unproven-buckets/, (world) =>
    world.bucket('fleet-ignition', OWNED, 'full'),
  ),
  "deletes the registry's bucket with its contents, and a tagged bucket that is empty": {
    seed: async (world) => ({
      deleted: [
        await world.bucket(`${INFRA_ID}-image-registry-abc`, OWNED, 'full'),
        await world.bucket('scratch', OWNED, 'empty'),
      ],
    }),
  },
  'does not empty a bucket that is given an object during the run': {
    async seed(world, own) {
      const [bucket, instance] = [
        await world.bucket('fleet-ignition', OWNED, 'empty'),
        await world.instance(own, OWNED),
      ];
      world.atFirstWrite(() => world.putObject(bucket));
      return { kept: [bucket], deleted: [instance] };
    },
  },
  'keeps what another cluster tags too, whatever is opted into': {
    optIns: ALL_OPT_INS,
    async seed(world) {
      const twice = await world.volume({ ...OWNED, ...OTHERS });
      const given = await world.network({ ...OWNED, ...sharedWith('other-9zz9z') });
      return { unknown: [twice, ...both(given)], untouched: [await world.volume(OTHERS)] };
    },
  },
  'leaves what another cluster claims during the run': {
    async seed(world, own) {
      await world.instance(own, OWNED);
      world.atFirstWrite(() => world.tag(own.subnet, OTHERS));
      return { unknown: [own.subnet], leaked: [own.vpc] };
    },
  },
  'leaves a cluster whose infra ID begins with this one': {
    seed: async (world, own) => ({
      deleted: both(own),
      untouched: both(await world.network(ownedBy(`${INFRA_ID}-2`))),
    }),
  },
  "is blocked by a stranger's instance, and deletes the rest": {
    seed: async (world, own) => ({
      kept: [await world.instance(own)],
      deleted: [await world.instance(own, OWNED)],
      leaked: both(own),
    }),
  },
  'does not promise a VPC that a database holds by its interface': {
    seed: async (world, own) => ({ kept: [await world.networkInterface(own)], leaked: both(own) }),
  },
  'does not promise a VPC while the interfaces cannot be listed': {
    async seed(world, own) {
      world.deny('interfaces');
      return { leaked: both(own), says: /could not be seen|UnreadResource/ };
    },
  },
  "deletes groups that name each other, and is blocked by a user's group that names one": {
    async seed(world, own) {
      const [masters, workers, routers] = [
        await world.group(own, 'masters', OWNED),
        await world.group(own, 'workers', OWNED),
        await world.group(own, 'routers', OWNED),
      ];
      const users = await world.group(own, 'database');
      for (const [group, from] of [
        [masters, workers],
        [workers, masters],
        [users, routers],
      ] as const)
        await world.allow(group, from);
      return { deleted: [masters, workers], kept: [users], leaked: [routers, own.vpc] };
    },
  },
  'leaves a protected instance': {
    optIns: allBut('deletion-protection'),
    seed: async (world, own) => ({ leaked: [await world.instance(own, OWNED, 'protected'), ...both(own)] }),
  },
  "is blocked in its own zone by a user's record, and takes its own records out": {
    optIns: allBut('zone-records'),
    async seed(world, own) {
      const { zone, api, users } = await zoneWithUsersRecord(world, own);
      return { deleted: [api], kept: [users], leaked: [zone], says: /db\.dev\.example\.com.*--delete-zone-records/ };
    },
  },
  "deletes its own zone with a user's record, on request": {
    optIns: ['zone-records'],
    seed: async (world, own) => ({ deleted: Object.values(await zoneWithUsersRecord(world, own)) }),
  },
  'leaves its own zone if a record is added during the run': {
    async seed(world, own) {
      const zone = await world.ownZone(DOMAIN, own, OWNED);
      await world.instance(own, OWNED);
      world.atFirstWrite(() => world.record(zone, `db.${DOMAIN}`, '10.0.9.9'));
      return { leaked: [zone] };
    },
  },
  'deletes any record under its domain that points at its balancer, and no other': {
    async seed(world, own) {
      const zone = await world.publicZone('example.com');
      const { id, target } = await world.balancer(own, 'router', OWNED);
      const theirs = await world.balancer(await world.network(), 'theirs', OTHERS);
      const records = (names: string[], to = target) => Promise.all(names.map((name) => world.record(zone, name, to)));
      return {
        deleted: [id, ...(await records([`*.apps.${DOMAIN}`, `*.shard.${DOMAIN}`, `console.${DOMAIN}`]))],
        kept: [
          zone,
          ...(await records(['api.mydev.example.com'])),
          ...(await records([`api.${DOMAIN}`], theirs.target)),
          ...(await records([`db.${DOMAIN}`], '192.0.2.7')),
        ],
        says: /api\.mydev\.example\.com points at .* will dangle/,
      };
    },
  },
};

function behavesAlike(worldOf: () => World) {
  let world: World;
  beforeEach(() => void (world = worldOf()));
  const sorted = (ids: string[] = []) => ids.toSorted();
  const idsIn = (list: readonly Pick<Leftover, 'resource'>[]) => list.map(({ resource }) => world.idOf(resource));

  async function teardown(optIns?: OptIn[]) {
    const { cloud, region } = world;
    const options = { stateDir: scratchDir('state'), pace: { firstPause: 1, dependencyPatience: 0 } };
    const prepared = await preparePlan(
      undefined,
      { type: 'teardown', infraId: INFRA_ID, cloud, region, optIns },
      options,
    );
    assert.equal(world.writes(), 0);
    return applyPlan(prepared, { confirm: INFRA_ID });
  }

  for (const [title, scenario] of Object.entries(SCENARIOS))
    it(title, async () => {
      const { deleted = [], untouched = [], says, ...lists } = await scenario.seed(world, await world.network(OWNED));
      const result = await teardown(scenario.optIns);
      const existing = new Set(await world.existing());
      const staying = [...untouched, ...Object.values(lists).flat()];
      assert.deepEqual(sorted([...deleted, ...staying].filter((id) => existing.has(id))), sorted(staying));
      for (const list of ['kept', 'unknown', 'leaked'] as const)
        assert.deepEqual(lists[list]?.filter((id) => !idsIn(result[list]).includes(id)) ?? [], [], `not in ${list}`);
      if (!lists.leaked) assert.deepEqual(result.leaked, []);
      if (says) assert.match([...result.kept, ...result.leaked].map(({ reason }) => reason).join('\n'), says);
    });

  it('does not take its own zone from a VPC that someone else bound it to', async () => {
    const own = await world.network(OWNED);
    const zone = await world.ownZone(DOMAIN, own, OWNED);
    await world.bind(zone, (await world.network()).vpc);
    const { kept, leaked } = await teardown();
    assert.ok((await world.existing()).includes(zone));
    assert.ok(idsIn([...kept, ...leaked]).includes(zone));
  });

  for (const read of ['tag search', 'bucket tags'] as const)
    it(`does not call a search clean that was denied the ${read}`, async () => {
      await world.bucket('audit-logs', {}, 'full');
      world.deny(read);
      const { cloud, region } = world;
      const one = await findLeaks({ cloud, region, infraId: INFRA_ID, stateDir: scratchDir('state') });
      const all = await findAllLeaks({ cloud, regions: [region] });
      assert.deepEqual([one.outcome, all.outcome], ['unknown', 'unknown']);
    });

  async function states() {
    const { clusters } = await findAllLeaks({ cloud: world.cloud, regions: [world.region] });
    return Object.fromEntries(clusters.map(({ id, state, resources }) => [id, [state, ...sorted(idsIn(resources))]]));
  }

  it('groups every mark by cluster, and calls one gone only if it has no instance, running or stopped', async () => {
    const expected: Record<string, string[]> = {};
    for (const [id, state, instance] of [
      ['dead-11111', 'gone'],
      ['live-22222', 'running', 'running'],
      ['nap-33333', 'unknown', 'stopped'],
    ] as const) {
      const network = await world.network(ownedBy(id));
      const ids = [...both(network), await world.bucket(`${id}-image-registry`, ownedBy(id), 'full')];
      if (instance) ids.push(await world.instance(network, ownedBy(id), instance === 'stopped' ? instance : undefined));
      expected[id] = [state, ...sorted(ids)];
    }
    await world.instance(await world.network());
    assert.deepEqual(await states(), expected);
    assert.equal(world.writes(), 0);
  });

  it('calls no cluster gone while the instances cannot be listed', async () => {
    const network = await world.network(OWNED);
    world.deny('instances');
    assert.deepEqual(await states(), { [INFRA_ID]: ['unknown', ...sorted(both(network))] });
  });
}

describe('the one policy, on AWS', () => {
  let aws: AwsLab;
  useAws((lab) => (aws = lab));
  beforeEach(() => aws.reset());
  behavesAlike(() => awsWorld(aws));
});

describe('the one policy, on Alibaba Cloud', () => {
  const lab = useAlibaba();
  behavesAlike(() => alibabaWorld(lab.cloud));
});
