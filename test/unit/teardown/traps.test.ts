import assert from 'node:assert/strict';
import { BASE_DOMAIN, seedCcoctl, seedCluster, seedNetwork, seedZoneIncident } from '../../lab/alibaba-incident';
import { dirFor, ids, names, OWNED, reasonFor, useAlibaba } from './alibaba-run';

describe('teardown on Alibaba Cloud', () => {
  const lab = useAlibaba();
  const { account, prod } = lab;

  describe('ownership', () => {
    it('deletes every type that the installer makes, in an order that the service never refuses', async () => {
      const { install, made } = prod();
      const { outcome, leaked } = await lab.apply(dirFor(install));
      assert.deepEqual([outcome, leaked, lab.left(made)], ['done', [], []]);
      assert.deepEqual(
        lab.cloud.writes().filter(({ refused }) => refused && !refused.endsWith('NotFound')),
        [],
      );
    });

    it('does not take a missing privateZoneID for ownership', async () => {
      const { install, users, records, zone, vpc } = seedZoneIncident(account());
      const { unknown } = await lab.apply(dirFor(install, { config: false, zoneField: false }));
      assert.deepEqual([lab.left(users), lab.left(records)], [ids(users), []]);
      assert.match(reasonFor(unknown, zone), /missing privateZoneID is no proof/);
      assert.match(reasonFor(unknown, vpc), /The cluster uses it/);
    });

    it("deletes the installer's zone in a brought VPC and group, by where api-int points", async () => {
      const brought = { network: seedNetwork(account(), 'corp'), group: account().add('group', 'corp') };
      const { install, made } = prod(brought);
      await lab.apply(dirFor(install));
      assert.deepEqual(
        lab.left([...made, brought.group, brought.network.vpc]),
        ids([brought.group, brought.network.vpc]),
      );
    });

    it("keeps records that only end like the cluster's, or have its name and another target", async () => {
      const { install, zone, records, internal, external } = seedZoneIncident(account());
      const users = [
        account().add('publicrecord', 'api.myharbour', { zone: BASE_DOMAIN, address: external.address }),
        account().add('publicrecord', 'db.harbour', { zone: BASE_DOMAIN, address: '192.0.2.77' }),
        account().add('privaterecord', 'api', { zone: zone.id, address: '10.0.1.100' }),
        account().add('privaterecord', 'api', { zone: zone.id, address: internal.address, recordType: 'TXT' }),
      ];
      await lab.apply(dirFor(install));
      assert.deepEqual(lab.left([...users, ...records]), ids(users));
    });

    it('leaves a cluster whose name and infra ID begin with this one', async () => {
      const [ours, other] = [prod(), prod({ name: 'prod-aaaaa', infraId: 'prod-aaaaa-bbbbb', subnet: 2 })];
      await lab.apply(dirFor(ours.install));
      assert.deepEqual(lab.left([...ours.made, ...other.made]), ids(other.made));
    });

    it('leaves a reinstall of the same name, even one that was given the freed addresses', async () => {
      const { install, made } = seedZoneIncident(account());
      const dir = dirFor(install);
      await lab.apply(dir);
      const again = seedCluster(account(), { ...install, infraId: 'harbour-n3w11' });
      const { outcome, steps } = await lab.apply(dir);
      assert.deepEqual([outcome, steps, lab.left([...made, ...again.made])], ['done', [], ids(again.made)]);
    });

    it('leaves its own zone once a reinstall has been given it', async () => {
      const old = prod({ network: seedNetwork(account(), 'corp') });
      for (const record of old.records) account().remove(record);
      const again = prod({ infraId: 'prod-bbbbb', subnet: 2, network: old.network, zone: old.zone });
      await lab.apply(dirFor(old.install));
      assert.deepEqual(lab.left([old.zone, ...again.made]), ids([old.zone, ...again.made]));
    });

    it('tells two zones of one name apart, though both hold the same private address', async () => {
      const { install, made } = prod();
      const twin = account().add('zone', 'prod.example.com', { boundTo: [seedNetwork(account(), 'dr').vpc.id] });
      const record = account().add('privaterecord', 'api-int', { zone: twin.id, address: '10.0.1.10' });
      await lab.apply(dirFor(install));
      assert.deepEqual(lab.left([...made, twin, record]), ids([twin, record]));
    });

    it("keeps a load balancer that the user lent to a Service, and what has a second cluster's tag", async () => {
      const { install } = prod();
      const lent = account().add('slb', 'lent', {
        tags: { 'ack.aliyun.com': 'prod-aaaaa', 'kubernetes.reused.by.user': 'true' },
      });
      const twice = account().add('eip', 'twice', { tags: { ...OWNED, 'kubernetes.io/cluster/other-ccccc': 'owned' } });
      const { unknown } = await lab.apply(dirFor(install));
      assert.deepEqual(lab.left([lent, twice]), ids([lent, twice]));
      assert.match(reasonFor(unknown, twice), /also as owned by cluster other-ccccc/);
    });

    it('needs a second sign beside the name of a role, a policy or a resource group', async () => {
      const vpc = account().add('vpc', 'leftover', { tags: OWNED });
      const role = account().add('role', 'prod-aaaaa-role-worker', { description: 'Nightly backups' });
      const users = [
        role,
        account().add('role', 'prod-aaaaa-role-master'),
        account().add('policy', 'prod-aaaaa-policy-worker', { attachedTo: [role.id] }),
        account().add('group', 'prod-aaaaa-rg'),
      ];
      const { unknown } = await lab.apply(dirFor({ name: 'prod', infraId: 'prod-aaaaa', subnet: 1 }));
      assert.deepEqual([lab.left([vpc, ...users]), names(unknown)], [ids(users), ids(users)]);
    });

    it("deletes ccoctl's users and their keys if it was given the infra ID, and reports them under the cluster's name", async () => {
      const { install } = prod();
      const [proven, reusable] = [seedCcoctl(account(), 'prod-aaaaa'), seedCcoctl(account(), 'prod')];
      const others = seedCcoctl(account(), 'prod-2');
      const alike = account().add('user', 'prod-aaaaa-openshift-machine-api-alibabacloud-credentials');
      const { unknown, leaked } = await lab.apply(dirFor(install));
      assert.deepEqual(lab.left([...proven, ...reusable, ...others, alike]), ids([...reusable, ...others, alike]));
      assert.deepEqual([names(unknown), leaked], [ids([...reusable, alike]), []]);
    });

    it("does not give a freed address's new record to the cluster", async () => {
      const { install, zone, internal } = seedZoneIncident(account());
      const dir = dirFor(install);
      await lab.apply(dir);
      const record = account().add('privaterecord', 'wiki', { zone: zone.id, address: internal.address });
      await lab.apply(dir);
      assert.deepEqual(lab.left([record]), [record.id]);
    });

    it('reports a bucket that has lost its tag, and does not delete it by its name', async () => {
      const { install, bucket } = prod();
      bucket.tags = {};
      const { unknown } = await lab.apply(dirFor(install));
      assert.deepEqual([names(unknown), lab.left([bucket])], [[bucket.id], [bucket.id]]);
    });
  });

  describe('what stays', () => {
    it('names a stranger in its VPC as the blocker, and deletes the rest', async () => {
      const { install, made, vpc, vswitches, group } = prod();
      const stranger = account().add('instance', 'jump-host', { vpc: vpc.id, vswitch: vswitches[1]!.id });
      const { leaked, kept } = await lab.apply(dirFor(install));
      const held = ids([vpc, vswitches[1]!, group]);
      assert.deepEqual([lab.left(made), names(leaked), lab.left([stranger])], [held, held, [stranger.id]]);
      assert.match(reasonFor(leaked, vpc), new RegExp(`Blocked by Instance ${stranger.id}`));
      assert.match(reasonFor(kept, stranger), /blocks the deletion/);
    });

    it("leaves the rules of a user's group that names the cluster's, and a policy that a user's role has", async () => {
      const { install, vpc, securityGroups } = prod({ network: seedNetwork(account(), 'corp') });
      const users = account().add('securitygroup', 'database', { vpc: vpc.id, names: [securityGroups[1]!.id] });
      const policy = account().find('policy', 'prod-aaaaa-policy-worker')!;
      policy.attachedTo!.push(account().add('role', 'backup').id);
      const { outcome, leaked } = await lab.apply(dirFor(install));
      assert.deepEqual([outcome, users.names, policy.attachedTo], ['done', [securityGroups[1]!.id], ['backup']]);
      assert.match(reasonFor(leaked, securityGroups[1]!), new RegExp(users.id));
      assert.match(reasonFor(leaked, policy), /RamRole backup/);
    });

    it("does not unbind its zone from someone else's VPC", async () => {
      const { install, zone, records } = prod();
      zone.boundTo!.push(seedNetwork(account(), 'office').vpc.id);
      const { leaked } = await lab.apply(dirFor(install));
      assert.deepEqual([zone.boundTo!.length, lab.left(records)], [2, []]);
      assert.match(reasonFor(leaked, zone), /PrivateZoneBinding/);
    });

    it("does not unbind its zone from someone else's VPC, even if that is its only binding", async () => {
      const { install, zone } = prod();
      zone.boundTo = [seedNetwork(account(), 'office').vpc.id];
      const dir = dirFor(install, { config: false });
      await lab.apply(dir);
      const { leaked } = await lab.apply(dir);
      assert.equal(zone.boundTo.length, 1);
      assert.match(reasonFor(leaked, zone), /PrivateZoneBinding/);
    });

    it("deletes its role though the user gave it a policy, which stays on the user's own role", async () => {
      const { install, made } = prod();
      const attachedTo = ['prod-aaaaa-role-worker', account().add('role', 'backup').id];
      const policy = account().add('policy', 'read-buckets', { attachedTo });
      await lab.apply(dirFor(install));
      assert.deepEqual([lab.left([...made, policy]), policy.attachedTo], [[policy.id], ['backup']]);
    });

    it('keeps an instance on request with what it depends on, and calls none of that leaked', async () => {
      const { install, instances, made } = prod();
      const { leaked } = await lab.apply(dirFor(install), { keep: ['prod-aaaaa-worker-0'] });
      const left = made.filter((resource) => account().has(resource));
      assert.deepEqual(leaked, []);
      assert.deepEqual(lab.left(instances), [instances[1]!.id]);
      assert.deepEqual(left.map(({ type }) => type).toSorted(), [
        'disk',
        'eip',
        'eni',
        'group',
        'instance',
        'natgateway',
        'policy',
        'role',
        'securitygroup',
        'securitygroup',
        'vpc',
        'vswitch',
      ]);
    });

    it("keeps its own zone on request, and then takes only the cluster's records out of it", async () => {
      const { install, zone, records } = prod();
      const users = account().add('privaterecord', 'db', { zone: zone.id, address: '10.0.9.9' });
      await lab.apply(dirFor(install), { keep: [zone.id] });
      assert.deepEqual(lab.left([zone, users, ...records]), ids([zone, users]));
    });

    it('keeps the instance of a kept system disk, and the zone and load balancer of a kept record', async () => {
      const { install, instances, records, zone, internal } = prod();
      const disk = account().all('disk')[0]!;
      await lab.apply(dirFor(install), { keep: [disk.id, records[0]!.id] });
      const needed = [disk, instances[0]!, records[0]!, zone, internal];
      assert.deepEqual(lab.left(needed), ids(needed));
    });

    it('needs an opt-in for a volume, and another for deletion protection', async () => {
      const { install, instances, router, made } = prod();
      const tags = { ...OWNED, 'kubernetes.io/created-for/pv/name': 'data' };
      const volume = account().add('disk', 'data', { tags, host: instances[2]!.id });
      [instances[0]!.protected, router.protected] = [true, true];
      const dir = dirFor(install);

      const { kept, leaked } = await lab.apply(dir);
      assert.match(reasonFor(kept, volume), /--delete-retained-volumes/);
      assert.match(reasonFor(leaked, router), /--lift-deletion-protection/);
      assert.deepEqual([instances[0]!.protected, router.protected], [true, true]);
      await lab.apply(dir, { optIns: ['deletion-protection'] });
      assert.deepEqual(lab.left([...made, volume]), [volume.id]);
      await lab.apply(dir, { optIns: ['retained-volume'] });
      assert.deepEqual(lab.left([volume]), []);
    });

    it('reports a type that it cannot delete as leaked', async () => {
      const { install } = prod();
      const fileSystem = account().add('filesystem', 'shared', { tags: OWNED });
      const { leaked } = await lab.apply(dirFor(install));
      assert.deepEqual(names(leaked), [fileSystem.id]);
    });
  });
});
