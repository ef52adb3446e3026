import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pastRunText } from '../../../src/plans/journal/history';
import { previewOf } from '../../../src/plans/result';
import { emptyPlan } from '../../../src/model/plan';
import { defaultStateDir, startJournal, subjectDir } from '../../../src/plans/journal/journal';
import { lockSubject } from '../../../src/plans/journal/lock';
import { findRun, listRuns, recall } from '../../../src/plans/journal/past-runs';
import { scratchDir } from '../../lab/process';
import { removal, SCOPE, virtualPace } from './world';

function begin(dir: string, { subject = 'demo', memory = {}, version = 1 } = {}) {
  const steps = [removal('a'), removal('b'), removal('c')];
  const journal = startJournal(dir, subject);
  const plan = { ...previewOf({ ...emptyPlan('Clean', steps[0]!.resource), steps }, undefined), runId: journal.runId };
  journal.append({ type: 'run', version, subject, plan, steps, memory });
  return { ...journal, path: join(subjectDir(dir, subject), `${journal.runId}.jsonl`) };
}

describe('the journal', () => {
  it('tells a later run what was seen, remembered and sent, for its subject alone', async () => {
    const dir = scratchDir();
    const journal = begin(dir, { memory: { addresses: ['10.0.0.1'] } });
    const sighting = { resource: removal('a').resource, scope: SCOPE };
    journal.append({ type: 'seen', ...sighting });
    for (const step of ['a', 'b', 'c', 'd']) journal.append({ type: 'intent', step });
    journal.append({ type: 'answer', step: 'a' });
    journal.append({ type: 'step', step: 'a', state: 'done' });
    journal.append({ type: 'answer', step: 'b', refused: 'denied' });
    journal.append({ type: 'answer', step: 'c', refused: 'unavailable' });
    begin(dir, { subject: 'other', memory: { addresses: [] } });
    assert.deepEqual(await recall(dir, 'demo'), {
      memory: { addresses: ['10.0.0.1'] },
      sightings: [sighting],
      reached: ['a'],
      writes: { a: 'accepted', c: 'unanswered', d: 'unanswered' },
    });
  });

  it('shows how far a killed run got, though its last line is torn', async () => {
    const dir = scratchDir();
    const journal = begin(dir);
    journal.append({ type: 'step', step: 'a', state: 'done' });
    journal.append({ type: 'intent', step: 'b' });
    appendFileSync(journal.path, '{"type":"answ');
    const run = await findRun(dir, journal.runId);
    assert.deepEqual([run.ended, run.result.steps.map(({ state }) => state)], [false, ['done', 'blocked', 'planned']]);
    assert.match(pastRunText(run), /2\. \[sent, not verified\] Delete b[^]*step 2 \(Delete b\) sending/);
  });

  it('refuses to plan past a run of a newer format, and still lists the others', async () => {
    const dir = scratchDir();
    const known = begin(dir);
    begin(dir, { version: 2 });
    await assert.rejects(recall(dir, 'demo'), /its format is version 2/);
    assert.deepEqual(
      (await listRuns(dir)).map(({ id }) => id),
      [known.runId],
    );
  });

  it('says what to do when its folder cannot be written', () => {
    const file = join(scratchDir(), 'file');
    writeFileSync(file, '');
    assert.throws(() => begin(file), /Cannot write the journal.*REFLOAT_STATE_DIR/);
  });

  it("lives in REFLOAT_STATE_DIR, or else in the platform's state folder", () => {
    assert.equal(defaultStateDir({ REFLOAT_STATE_DIR: '/state', XDG_STATE_HOME: '/xdg' }, 'linux'), '/state');
    assert.equal(defaultStateDir({ XDG_STATE_HOME: '/xdg' }, 'linux'), join('/xdg', 'refloat'));
    assert.match(defaultStateDir({}, 'darwin'), /Application Support.refloat$/);
  });
});

describe('the lock', () => {
  const lock = (dir: string, subject = 'demo', onWait?: () => void) =>
    lockSubject(dir, subject, { pace: virtualPace(), signal: new AbortController().signal, onWait });
  const claimIn = (dir: string) => join(subjectDir(dir, 'demo'), readdirSync(subjectDir(dir, 'demo'))[0]!);

  it('keeps a second run off the same subject, and no other', async () => {
    const dir = scratchDir();
    await lock(dir);
    assert.deepEqual(await lock(dir), { heldBy: process.pid });
    assert.ok('release' in (await lock(dir, 'other')));
  });

  it('goes to a waiting run once the first ends', async () => {
    const dir = scratchDir();
    const first = await lock(dir);
    assert.ok('release' in (await lock(dir, 'demo', () => 'release' in first && first.release())));
  });

  it('is taken from a run that was killed', async () => {
    const dir = scratchDir();
    await lock(dir);
    renameSync(
      claimIn(dir),
      claimIn(dir).replace(`/${process.pid}-`, `/${spawnSync(process.execPath, ['-e', '']).pid}-`),
    );
    assert.ok('release' in (await lock(dir)));
  });

  it('is taken from a run that has long been silent, whose process id may have been reused', async () => {
    const dir = scratchDir();
    await lock(dir);
    utimesSync(claimIn(dir), new Date(1000), new Date(1000));
    assert.ok('release' in (await lock(dir)));
  });
});
