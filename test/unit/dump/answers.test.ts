import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openSession } from '../../../src/app/open';
import { verdictOf } from '../../../src/present/report-scope';
import { caseFolder, snapshotFolder } from '../../lab/case-files';
import { CASE_NAMES } from '../diagnosis/reported';
import { tar, write } from './samples';

function filesOf(name: string) {
  const folder = snapshotFolder(name);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => [path, readFileSync(join(folder, path), 'utf8')] as const);
}

async function answer(name: string, path: string) {
  const now = Date.parse(JSON.parse(readFileSync(join(caseFolder(name), 'case.json'), 'utf8')).now);
  const session = await openSession({ type: 'dump', paths: [path] }, { now });
  await session.settled;
  const report = session.report();
  return { verdict: verdictOf(report), findings: report.findings.map(({ code, severity }) => `${severity} ${code}`) };
}

describe('the answer for a case', () => {
  it('is the same from an archive in another order, saved by PowerShell', async () => {
    for (const name of CASE_NAMES) {
      const saved = filesOf(name).map(([path, text]) => [
        path,
        Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
      ]);
      const folder = write({ 'a.tgz': gzipSync(await tar(Object.fromEntries(saved.toReversed()))) });
      assert.deepEqual(await answer(name, folder), await answer(name, snapshotFolder(name)), name);
    }
  });

  it('is no alarm for a healthy cluster with any one file cut', async () => {
    const name = 'healthy-hosted-aws';
    const files = filesOf(name);
    for (const [path, text] of files.filter(([each]) => each.endsWith('.yaml'))) {
      const cut = text.slice(0, text.length * 0.6).trimEnd();
      const { verdict } = await answer(name, write({ ...Object.fromEntries(files), [path]: cut }));
      assert.notEqual(verdict, 'trouble', path);
    }
  });
});
