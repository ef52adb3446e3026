import assert from 'node:assert/strict';
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pastRun, pastRuns, planText } from '../../../src/plans';
import type { PlanResult } from '../../../src/model/plan';
import { seedZoneIncident } from '../../lab/alibaba-incident';
import { ROOT } from '../../lab/process';
import { dirFor, useAlibaba } from '../teardown/alibaba-run';

describe('a run that is interrupted', () => {
  const lab = useAlibaba();
  const seed = () => {
    const incident = seedZoneIncident(lab.cloud.account);
    return { ...incident, dir: dirFor(incident.install) };
  };
  const journalFile = () => {
    const files = readdirSync(lab.stateDir, { recursive: true, encoding: 'utf8' });
    return join(
      lab.stateDir,
      files.find((file) => file.endsWith('.jsonl'))!,
    );
  };

  /** The CLI, under a shell that runs `prelude` first. */
  function teardown(dir: string, flags: string[] = [], prelude = ':') {
    const args = [join(ROOT, 'dist', 'cli.js'), 'teardown', '--install-dir', dir, '--apply', '--confirm', 'harbour'];
    const env = { ...lab.cloud.env, PATH: process.env.PATH, HOME: lab.stateDir, REFLOAT_STATE_DIR: lab.stateDir };
    const child = spawn('sh', ['-c', `${prelude}; exec "$@"`, 'sh', process.execPath, ...args, ...flags], { env });
    return { child, code: once(child, 'close').then(([code]) => code) };
  }

  /** What is gone is done or in doubt, and what is done is gone. */
  function assertTruthful({ steps }: PlanResult, made: ReturnType<typeof seed>['made']) {
    const left = lab.left(made);
    for (const { resource, state, unverified, description } of steps)
      // A group's rules are a step of their own, under the group's id.
      if (!unverified && resource.kind !== 'SecurityGroupRules' && made.some(({ id }) => id === resource.name))
        assert.equal(state === 'done', !left.includes(resource.name), `${description} is ${state}`);
  }

  it('tells the truth about every step, at whichever write it is cancelled', async () => {
    await lab.apply(seed().dir);
    const writes = lab.cloud.writes().length;
    assert.ok(writes > 10);
    for (let last = 1; last <= writes; last += 1) {
      lab.reset();
      const { dir, made } = seed();
      const cancel = new AbortController();
      lab.cloud.fault = () => {
        if (lab.cloud.writes().length === last) cancel.abort();
        return undefined;
      };
      assertTruthful(await lab.apply(dir, {}, { signal: cancel.signal }), made);
    }
  });

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    it(`lists by name the record that went as ${signal} came, and ends its journal`, async () => {
      const { child, code } = teardown(seed().dir);
      let isSent = false;
      lab.cloud.fault = ({ action }) => {
        if (action !== 'DeleteDomainRecord' || isSent) return undefined;
        isSent = child.kill(signal);
        return 'lose';
      };
      const output = await text(child.stdout);
      assert.match(output, /^Deleted\n(?: {2}- .*\n)* {2}- DomainRecord \S+\.harbour\.example\.com \(\d+\)$/m);
      assert.match(output, /^Cancelled\. \d+ of \d+ steps are left.* To resume, run it again\.$/m);
      assert.deepEqual([await code, (await pastRuns(lab.stateDir))[0]!.outcome], [1, 'blocked']);
    });

  it("checks what it sent and ends its journal when the editor's window closes", async () => {
    const { dir, made } = seed();
    const env = { ...lab.cloud.env, HOME: lab.stateDir, REFLOAT_STATE_DIR: lab.stateDir };
    const engine = fork(join(ROOT, 'dist', 'lib', 'engine.mjs'), { env, execArgv: [], serialization: 'advanced' });
    const call = (id: number, method: string, input: object) =>
      engine.send({ type: 'call', id, service: 'plans', method, input });
    engine.on('message', ({ type, id, value }: any) => {
      if (type === 'result' && id === 1) call(2, 'apply', { handle: value.handle, confirm: 'harbour' });
    });
    lab.cloud.fault = ({ action }) => {
      if (action === 'DeleteDomainRecord' && engine.connected) engine.disconnect();
      return undefined;
    };
    call(1, 'prepare', { request: { type: 'teardown', installDir: dir }, options: {} });
    await once(engine, 'exit');
    const { ended, result } = await pastRun((await pastRuns(lab.stateDir))[0]!.id, lab.stateDir);
    assert.deepEqual([ended, result.interrupted], [true, 'Cancelled.']);
    assertTruthful(result, made);
  });

  it('goes on to its end when nothing reads its output any more', async () => {
    const { dir, made } = seed();
    const { child, code } = teardown(dir);
    child.stdout.destroy();
    child.stderr.once('data', () => child.stderr.destroy());
    assert.deepEqual([await code, lab.left(made), (await pastRuns(lab.stateDir))[0]!.outcome], [0, [], 'done']);
  });

  it('stops writing when the disk fills, prints the result, and can be resumed', async () => {
    await lab.apply(seed().dir);
    const { entries } = await pastRun((await pastRuns(lab.stateDir))[0]!.id, lab.stateDir);
    const intents = entries.flatMap(({ type }, index) => (type === 'intent' ? index : []));
    const midway = JSON.stringify(entries.slice(0, intents[Math.floor(intents.length / 2)])).length;
    lab.reset();
    const { dir, made } = seed();
    const blocks = Math.ceil(midway / 512);
    const { child, code } = teardown(dir, ['-o', 'json'], `ulimit -f ${blocks}`);
    const result: PlanResult = JSON.parse(await text(child.stdout));
    assert.deepEqual([await code, statSync(journalFile()).size], [1, blocks * 512]);
    assert.equal(result.interrupted, 'Stopped, because the journal cannot be written.');
    assert.match(result.warnings[0]!, /journal lacks part of this run.*EFBIG/);
    assert.ok(result.steps.some(({ state }) => state === 'done'));
    assertTruthful(result, made);
    const recorded = (await pastRun(result.runId!, lab.stateDir)).entries.flatMap((entry) =>
      entry.type === 'intent' ? entry.step : [],
    );
    for (const { id, state, unverified } of result.steps)
      if (state === 'done' || unverified) assert.ok(recorded.includes(id), `${id} was sent with no intent on disk`);
    assert.deepEqual([(await lab.apply(dir)).outcome, lab.left(made)], ['done', []]);
  });

  it('is done, with a warning, if the journal fails only after the last write', async () => {
    const { dir } = seed();
    let left = (await lab.prepare(dir)).preview.steps.length;
    const result = await lab.apply(
      dir,
      {},
      {
        onProgress(progress) {
          if (progress.type !== 'step' || !['done', 'skipped'].includes(progress.state) || --left > 0) return;
          const file = journalFile();
          rmSync(file);
          mkdirSync(file);
        },
      },
    );
    assert.match(planText(result), /Warnings\n {2}- The journal lacks part of this run[^]*^Done\.$/m);
  });
});
