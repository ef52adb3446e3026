import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { saveCapture } from '../../../src/app/capture';
import { openSession } from '../../../src/app/open';
import type { SourceRequest } from '../../../src/model/session';
import { runCli, scratchDir } from '../../lab/process';
import { ERROR_LINE, INSPECTION, open, POD, write } from './samples';

async function captured(request: SourceRequest) {
  const folder = join(scratchDir('capture'), 'new');
  const original = await openSession(request);
  const { path } = await saveCapture(original, folder);
  const copy = await openSession({ type: 'dump', paths: [folder] });
  await copy.settled;
  return { original, copy, text: readFileSync(path, 'utf8') };
}

describe('a capture', () => {
  it('keeps the time, the coverage, the gaps, and log entries at their lines', async () => {
    const files = { ...INSPECTION, 'bad.yaml': 'apiVersion: [', 'bare.log': `\n\n${ERROR_LINE}` };
    const { original, copy } = await captured({ type: 'dump', paths: [write(files)] });
    const { source } = copy.site();
    assert.equal(copy.site().now(), original.site().now());
    assert.deepEqual(
      [source.snapshot.coverage(POD, 'ns'), source.snapshot.coverage(POD)],
      ['complete', 'not-collected'],
    );
    const gaps = ({ snapshot }: typeof source) =>
      snapshot.gaps().map(({ reason, line, hidesClusters }) => ({ reason, line, hidesClusters }));
    assert.deepEqual(gaps(source), gaps(original.site().source));
    assert.deepEqual(await source.logText(source.snapshot.logs('')[0]!.path, 3), {
      firstLine: 3,
      lines: [ERROR_LINE.trim()],
    });
  });

  it('is refused when it is cut, or of a later format', async () => {
    const { text } = await captured({ type: 'dump', paths: [write(INSPECTION)] });
    await assert.rejects(open({ 'c.json': text.slice(0, -100) }), /cut short/);
    await assert.rejects(open({ 'c.json': text.replace('"version": 1', '"version": 2') }), /format 2.*Upgrade/);
  });

  it('is not written among other files', async () => {
    const folder = write({ 'mine.txt': 'mine' });
    const { code, stderr } = await runCli(['capture', folder, '--demo']);
    assert.deepEqual([code, readdirSync(folder)], [2, ['mine.txt']]);
    assert.match(stderr, /not empty/);
  });
});
