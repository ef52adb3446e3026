import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { findLeaks } from '../../../src/plans/leaks';
import { applyPlan } from '../../../src/plans';
import { REGION } from '../../lab/alibaba-account';
import { BASE_DOMAIN, seedZoneIncident } from '../../lab/alibaba-incident';
import { runCli } from '../../lab/process';
import { dirFor, ids, names, OWNED, useAlibaba } from './alibaba-run';

describe('teardown on Alibaba Cloud', () => {
  const lab = useAlibaba();
  const { account, prod } = lab;

  describe('faults', () => {
    it('reads every page of every list', async () => {
      const { install, made } = prod({ workers: 5 });
      made.push(account().add('bucket', 'prod-aaaaa-bootstrap', { tags: OWNED }));
      lab.cloud.largestPage = 1;
      await lab.apply(dirFor(install));
      assert.deepEqual(lab.left(made), []);
    });

    it('knows the records on a second run, after the load balancers have gone', async () => {
      const { install, records, internal, external, router } = seedZoneIncident(account());
      const dir = dirFor(install);
      lab.cloud.fail(/Delete(Zone|Domain)Record/, 'deny');
      const first = await lab.apply(dir);
      assert.deepEqual([first.outcome, names(first.leaked)], ['failed', ids(records)]);
      assert.deepEqual(lab.left([internal, external, router]), []);
      lab.cloud.calm();
      assert.deepEqual([(await lab.apply(dir)).outcome, lab.left(records)], ['done', []]);
    });

    it('knows its zone on a second run, after the binding that proved it has gone', async () => {
      const { install, zone } = prod({ group: account().add('group', 'corp') });
      const dir = dirFor(install, { zoneField: false });
      lab.cloud.fail(/^DeleteZone$/, 'deny');
      await lab.apply(dir);
      assert.deepEqual(zone.boundTo, []);
      lab.cloud.calm();
      await lab.apply(dir);
      assert.deepEqual(lab.left([zone]), []);
    });

    for (const fault of ['deny', 'unavailable', 'bare', 'html'] as const)
      it(`counts a list that keeps failing (${fault}) as unknown, never clean`, async () => {
        const { install } = seedZoneIncident(account());
        lab.cloud.fail(/DescribeDomainRecords/, fault);
        const { leaked } = await lab.apply(dirFor(install));
        assert.deepEqual(names(leaked), ['* in example.com']);
      });

    it('names the instances that it may not list, tries nothing that they hold, and deletes the rest', async () => {
      const { install, instances, bucket, records, vpc } = prod();
      lab.cloud.fail(/DescribeInstances/, 'deny');
      const { leaked } = await lab.apply(dirFor(install));
      assert.deepEqual(
        ids([...instances, vpc]).filter((id) => !names(leaked).includes(id)),
        [],
      );
      assert.deepEqual(lab.left([bucket, ...records]), []);
      assert.deepEqual(
        lab.cloud.writes().filter(({ refused }) => refused && !refused.endsWith('NotFound')),
        [],
      );
    });

    it('soon gives up on a list whose every try takes as long as a timeout', async () => {
      const { install } = prod();
      let clock = 0;
      const now = mock.method(performance, 'now', () => clock);
      lab.cloud.fault = ({ action }) => (action === 'DescribeDomains' ? ((clock += 30_000), 'html') : undefined);
      const { preview } = await lab.prepare(dirFor(install)).finally(() => now.mock.restore());
      assert.deepEqual(names(preview.leaked), ['*']);
      assert.equal(lab.cloud.calls.filter(({ action }) => action === 'DescribeDomains').length, 2);
    });

    it('gets through throttling and lost replies', async () => {
      const { install, made } = prod();
      const seen = new Set<string>();
      lab.cloud.fault = ({ action, isWrite }) =>
        seen.has(action) ? undefined : (seen.add(action), isWrite ? 'lose' : 'throttle');
      assert.deepEqual([(await lab.apply(dirFor(install))).outcome, lab.left(made)], ['done', []]);
    });

    it('gives up on a dependency that appears during the run, and names it', async () => {
      const { install, vpc, vswitches } = prod();
      const late = { id: 'i-late', vpc: vpc.id, vswitch: vswitches[0]!.id };
      lab.cloud.fault = ({ isWrite }) => {
        if (isWrite && !account().find('instance', late.id)) account().add('instance', 'late', late);
        return undefined;
      };
      const { outcome, steps } = await lab.apply(dirFor(install));
      assert.equal(outcome, 'blocked');
      assert.match(
        steps.find(({ resource }) => resource.name === late.vswitch)!.detail!,
        /DependencyViolation.*Held by ECS instance i-late/,
      );
    });

    it('does not delete a record that is pointed elsewhere during the run', async () => {
      const { install, records } = seedZoneIncident(account());
      lab.cloud.fault = ({ isWrite }) => {
        if (isWrite) records[0]!.address = '10.0.7.7';
        return undefined;
      };
      await lab.apply(dirFor(install));
      assert.deepEqual(lab.left(records), [records[0]!.id]);
    });

    it('applies nothing if there is more to delete than was confirmed', async () => {
      const prepared = await lab.prepare(dirFor(prod().install));
      account().add('eip', 'new', { tags: OWNED });
      assert.equal((await applyPlan(prepared, { confirm: 'prod' })).outcome, 'blocked');
      assert.deepEqual(lab.cloud.writes(), []);
    });

    it('does not call an account clean in which the cluster was never seen, unless the user vouches for it', async () => {
      const dir = dirFor({ name: 'prod', infraId: 'prod-aaaaa', subnet: 1 });
      const { outcome, blockers } = await lab.apply(dir);
      assert.equal(outcome, 'blocked');
      assert.match(blockers[0]!, /account 5123456789012345 in cn-hangzhou.*--alibaba-account/);
      assert.equal((await lab.apply(dir, { alibabaAccounts: ['5123456789012345'] })).outcome, 'done');
    });
  });

  describe('leaks', () => {
    const leaks = (request: object) =>
      findLeaks({ cloud: 'alibaba', region: REGION, stateDir: lab.stateDir, ...request });

    it('is sure by infra ID, and less so by name, which finds no look-alike', async () => {
      const { made } = prod();
      prod({ name: 'prod-2', infraId: 'prod-2-bbbbb', subnet: 2 });
      const expected = ids(made.filter(({ type }) => type !== 'disk' && type !== 'eni'));
      const byId = await leaks({ infraId: 'prod-aaaaa' });
      const byName = await leaks({ name: 'prod', baseDomain: BASE_DOMAIN });
      assert.deepEqual([names(byId.leaked), names(byName.leaked)], [expected, expected]);
      assert.ok(byId.leaked.every(({ certainty }) => certainty === 'proven'));
      assert.ok(byName.leaked.every(({ certainty }) => certainty === 'likely'));
    });

    it('finds by name a type that only the tag service knows, though another list fails', async () => {
      const fileSystem = account().add('filesystem', 'shared', { tags: OWNED });
      lab.cloud.fail(/DescribeDisks/, 'deny');
      const { leaked, unread } = await leaks({ name: 'prod', baseDomain: BASE_DOMAIN });
      assert.deepEqual([names(leaked), unread.map(({ resource }) => resource.kind)], [[fileSystem.id], ['Disk']]);
    });

    it('finds a role on a later page', async () => {
      account().add('role', 'auditor');
      const role = account().add('role', 'prod-aaaaa-role-master');
      lab.cloud.largestPage = 1;
      assert.deepEqual(names((await leaks({ name: 'prod', baseDomain: BASE_DOMAIN })).leaked), [role.id]);
    });

    it('finds a role by its policy where roles cannot be listed, and is not clean if neither list can be read', async () => {
      const role = account().add('role', 'prod-aaaaa-role-master');
      account().add('policy', 'read-buckets', { attachedTo: [role.id] });
      const byName = { name: 'prod', baseDomain: BASE_DOMAIN };
      lab.cloud.fail(/ListRoles/, 'deny');
      assert.deepEqual(names((await leaks(byName)).leaked), [role.id]);
      lab.cloud.fail(/ListRoles|ListPolicyAttachments/, 'deny');
      assert.equal((await leaks(byName)).outcome, 'unknown');
    });

    it('is not clean where roles cannot be listed, since one without a policy would be missed', async () => {
      const role = account().add('role', 'prod-aaaaa-role-master');
      lab.cloud.fail(/ListRoles/, 'deny');
      const { outcome, unread } = await leaks({ name: 'prod', baseDomain: BASE_DOMAIN });
      assert.deepEqual([outcome, unread.map(({ resource }) => resource.kind)], ['unknown', ['RamRole']]);
      assert.deepEqual(names((await leaks({ infraId: 'prod-aaaaa' })).leaked), [role.id]);
    });

    it("lists dangling records, and not the zone that holds the user's records too", async () => {
      const { made, records } = seedZoneIncident(account());
      for (const resource of made.filter((each) => !records.includes(each))) account().remove(resource);
      assert.deepEqual(names((await leaks({ name: 'harbour', baseDomain: BASE_DOMAIN })).leaked), ids(records));
    });

    it('tells the cloud by the region when the environment has credentials for both', async () => {
      const env = { ...lab.cloud.env, AWS_ACCESS_KEY_ID: 'lab', AWS_ENDPOINT_URL: lab.cloud.url };
      const { code, stdout } = await runCli(['leaks', '--infra-id', 'prod-aaaaa', '--region', REGION], { env });
      assert.deepEqual([code, stdout.includes('alibaba account')], [0, true]);
    });

    it('is sure of a dangling record whose address is in the journal', async () => {
      const { install, records } = seedZoneIncident(account());
      lab.cloud.fail(/Delete(Zone|Domain)Record/, 'deny');
      await lab.apply(dirFor(install));
      const { leaked } = await leaks({ infraId: install.infraId });
      assert.deepEqual(names(leaked.filter(({ certainty }) => certainty === 'proven')), ids(records));
    });
  });
});
