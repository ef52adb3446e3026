import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { saveCapture } from '../../../src/app/capture';
import { openSession } from '../../../src/app/open';
import type { Session, SourceRequest } from '../../../src/model/session';
import { CASE_FOLDERS } from '../../lab/case-files';
import { scratchDir } from '../../lab/process';

/** REFLOAT_MORE_CASES lists further folders of cases. */
const MORE = (process.env.REFLOAT_MORE_CASES?.split(delimiter) ?? [])
  .flatMap((set) => readdirSync(set).map((name) => join(set, name)))
  .filter((folder) => existsSync(join(folder, 'case.json')));

/** All that a capture must not change: it has other paths, and so other names for its sites. */
function answerOf(session: Session) {
  const report = session.report();
  const sites = session.sites.map(({ id }) => id);
  const fileName = (path: string) => path.split('/').at(-1);
  const gaps = report.gaps.map((gap) => ({ ...gap, message: gap.message.replace(/\S*\/(?=\S)/g, '') }));
  const text = JSON.stringify({ ...report, gaps }, (key, value) => {
    if (key === 'site') return sites.indexOf(value);
    if (key === 'path' && value) return fileName(value);
    return key === 'command' && value ? value.replace(/ --(?:from|demo).*/, '') : value;
  });
  return JSON.parse(text);
}

async function assertSameAnswer(request: SourceRequest, now?: number) {
  const folder = scratchDir('capture');
  const original = await openSession(request, { now });
  await saveCapture(original, folder);
  const copy = await openSession({ type: 'dump', paths: [folder] }, { now });
  await copy.settled;
  assert.deepEqual(answerOf(copy), answerOf(original));
}

describe('a capture gives the report of its source', () => {
  it('for the demo, with its several clusters', () => assertSameAnswer({ type: 'demo' }));

  for (const folder of [...CASE_FOLDERS, ...MORE]) {
    it(`for ${basename(folder)}, at its own time and a week later`, async () => {
      const request: SourceRequest = { type: 'dump', paths: [join(folder, 'snapshot')] };
      const { now } = JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8'));
      await assertSameAnswer(request);
      await assertSameAnswer(request, Date.parse(now) + 7 * 86_400_000);
    });
  }
});
