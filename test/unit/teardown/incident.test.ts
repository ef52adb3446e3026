import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readInstallDir } from '../../../src/teardown/identity/install-dir';
import { describedFor, searchFor } from '../../../src/teardown/inventories';
import { openAlibaba } from '../../../src/teardown/alibaba';
import type { LeakReport } from '../../../src/model/leaks';
import type { PlanResult } from '../../../src/model/plan';
import { REGION } from '../../lab/alibaba-account';
import { PULL_SECRET, seedZoneIncident, writeInstallDir } from '../../lab/alibaba-incident';
import { ROOT, runCli, scratchDir, startProcess } from '../../lab/process';
import { ids, names, useAlibaba } from './alibaba-run';

describe('the zone that the user brought, through the CLI', () => {
  const lab = useAlibaba();
  const refloat = (...args: string[]) => runCli(args, { env: { ...lab.cloud.env, REFLOAT_STATE_DIR: lab.stateDir } });
  const seed = () => {
    const incident = seedZoneIncident(lab.cloud.account);
    return { ...incident, dir: writeInstallDir(join(scratchDir(), 'été 1'), incident.install) };
  };
  const BY_NAME = ['--name', 'harbour', '--base-domain', 'example.com', '--region', REGION];

  it('previews with the account and each proof, and sends no write', async () => {
    const { dir, zone } = seed();
    const { code, stdout } = await refloat('teardown', '--install-dir', dir);
    assert.equal(code, 0);
    assert.match(stdout, /account 5123456789012345 in cn-hangzhou/);
    assert.match(stdout, /Delete private record api-int\.harbour\.example\.com A 10\.0\.1\.10/);
    assert.match(stdout, new RegExp(`PrivateZone harbour.example.com \\(${zone.id}\\): The user brought it`));
    assert.ok(!stdout.includes(PULL_SECRET));
    assert.deepEqual(lab.cloud.writes(), []);
  });

  it("keeps the zone, its binding, the user's records and network, and deletes the cluster's records", async () => {
    const { dir, users, made, zone, vpc } = seed();
    const apply = ['teardown', '--install-dir', dir, '--apply', '--confirm', 'harbour', '-o', 'json'];
    const { code, stdout, stderr } = await refloat(...apply);
    const result: PlanResult = JSON.parse(stdout);
    assert.deepEqual([code, result.outcome, result.leaked], [0, 'done', []], stderr);
    assert.deepEqual(lab.left(users), ids(users));
    assert.deepEqual(zone.boundTo, [vpc.id]);
    assert.deepEqual(lab.left(made), []);
    assert.ok(names(result.kept).includes(zone.id));
    assert.deepEqual(
      lab.cloud.calls.filter(({ isWrite, refused }) => isWrite && refused && !refused.endsWith('NotFound')),
      [],
    );

    const writes = lab.cloud.writes().length;
    assert.equal((await refloat(...apply)).code, 0);
    assert.equal((await refloat('leaks', ...BY_NAME)).code, 0);
    assert.equal(lab.cloud.writes().length, writes);
  });

  it('finishes after a kill that left records whose load balancer is gone', async () => {
    const { dir, users, made, records } = seed();
    const apply = ['teardown', '--install-dir', dir, '--apply', '--confirm', 'harbour'];
    const env = { ...lab.cloud.env, REFLOAT_STATE_DIR: lab.stateDir, NO_PROXY: '127.0.0.1' };
    const killed = startProcess(process.execPath, [join(ROOT, 'dist', 'cli.js'), ...apply], env);
    lab.cloud.fault = ({ action }) => {
      if (action === 'DeleteLoadBalancer') void killed.stop();
      return /^Delete\w+Record$/.test(action) ? 'deny' : undefined;
    };
    await killed.exited;
    assert.deepEqual([killed.child.signalCode, lab.left(records)], ['SIGKILL', ids(records)], killed.output());
    lab.cloud.calm();
    const { code, stdout } = await refloat(...apply);
    assert.deepEqual([code, lab.left([...users, ...made])], [0, ids(users)], stdout);
  });

  it('changes nothing for the wrong name, or for a --keep that matches nothing', async () => {
    const { dir } = seed();
    const apply = ['teardown', '--install-dir', dir, '--apply', '--confirm'];
    assert.equal((await refloat(...apply, 'harbor')).code, 2);
    const mistyped = await refloat(...apply, 'harbour', '--keep', 'i-mistyped');
    assert.equal(mistyped.code, 2);
    assert.match(mistyped.stderr, /--keep i-mistyped matches no resource/);
    assert.deepEqual(lab.cloud.writes(), []);
  });

  it('finds the dangling records by name alone once the cluster and its directory are gone', async () => {
    const { made, records } = seed();
    for (const resource of made.filter((each) => !records.includes(each))) lab.cloud.account.remove(resource);
    const { code, stdout } = await refloat('leaks', ...BY_NAME, '-o', 'json');
    const { leaked }: LeakReport = JSON.parse(stdout);
    assert.equal(code, 1);
    assert.deepEqual(names(leaked.filter(({ resource }) => resource.kind.endsWith('Record'))), ids(records));
    assert.deepEqual([...new Set(leaked.map(({ certainty }) => certainty))], ['possible']);
    assert.deepEqual(lab.cloud.writes(), []);
  });

  it('never calls an account clean after a list has failed', async () => {
    lab.cloud.fail(/DescribeDisks/, 'deny');
    const { code, stdout } = await refloat('leaks', '--infra-id', 'harbour-x7k2p', '--region', REGION);
    assert.equal(code, 3);
    assert.match(stdout, /Disk \*: Could not be read.*Forbidden\.RAM/);
  });

  it('shows the incident in the demo with no credentials, and will not apply it', async () => {
    const { code, stdout } = await runCli(['teardown', '--demo', '-o', 'json']);
    const { steps, kept }: PlanResult = JSON.parse(stdout);
    assert.equal(code, 0);
    assert.equal(steps.filter(({ resource }) => resource.kind === 'PrivateZoneRecord').length, 3);
    assert.ok(kept.some(({ resource }) => resource.kind === 'PrivateZone'));
    assert.equal((await runCli(['teardown', '--demo', '--apply', '--confirm', 'harbour'])).code, 2);
  });

  it("bundles the listing that the lab's incident gives (UPDATE_DEMO=1 writes it)", async () => {
    const demo = join(ROOT, 'media', 'demo', 'alibaba-brought-zone');
    const { dir } = seed();
    const { signal } = new AbortController();
    const { identity } = await readInstallDir(dir);
    const account = await openAlibaba({ region: REGION, signal });
    const listing = await describedFor(identity, account, await account.list(searchFor(identity), signal), signal);
    const text = JSON.stringify({ ...listing, scope: { ...listing.scope, via: undefined } });
    if (process.env.UPDATE_DEMO) writeFileSync(join(demo, 'listing.json'), text);
    assert.deepEqual((await readInstallDir(demo)).identity, identity);
    assert.deepEqual(JSON.parse(readFileSync(join(demo, 'listing.json'), 'utf8')), JSON.parse(text));
  });
});
