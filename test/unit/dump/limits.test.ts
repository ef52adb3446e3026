import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { runCli } from '../../lab/process';
import { ERROR_LINE, json, namesOf, open, pod, tar, write, yaml, type Files } from './samples';

const GOOD = { 'good.yaml': yaml(pod('good')) };
const nested = (depth: number): object => (depth === 0 ? { leaf: 1 } : { in: nested(depth - 1) });
const aliased = (levels: number) =>
  yaml(pod('a')) +
  Array.from(
    { length: levels },
    (_, level) =>
      `l${level}: &l${level} [${Array(9)
        .fill(level ? `*l${level - 1}` : 'x')
        .join(', ')}]\n`,
  ).join('');

async function assertOver(limit: string, files: Files, limits = {}) {
  const source = await open({ ...GOOD, ...files }, { limits });
  const gap = source.snapshot.gaps().at(-1);
  assert.equal(gap?.reason, 'over-limit', gap?.message);
  assert.match(gap.message, new RegExp(`--limit ${limit}=.*refloat\\.limits`));
  assert.ok(namesOf(source).includes('good'));
}

async function assertWithin(files: Files, limits = {}) {
  assert.deepEqual((await open({ ...GOOD, ...files }, { limits })).snapshot.gaps(), []);
}

describe('a limit', () => {
  const cases: [limit: string, form: string, files: () => Files | Promise<Files>, low: number, high: number][] = [
    ['fileSize', 'a file', () => ({ 'a.yaml': yaml({ ...pod('a'), text: 'x'.repeat(2000) }) }), 1000, 9000],
    [
      'fileSize',
      'a gzipped file',
      () => ({ 'a.yaml.gz': gzipSync(yaml({ ...pod('a'), text: 'x'.repeat(2000) })) }),
      1000,
      9000,
    ],
    ['nesting', 'YAML', () => ({ 'a.yaml': yaml({ ...pod('a'), spec: nested(30) }) }), 20, 40],
    ['nesting', 'JSON', () => ({ 'a.json': json({ ...pod('a'), spec: nested(30) }) }), 20, 40],
    ['aliases', 'YAML', () => ({ 'a.yaml': aliased(3) }), 100, 2000],
    ['lineLength', 'a log', () => ({ 'a.log': ERROR_LINE }), 50, 500],
    [
      'archiveNesting',
      'a tar',
      async () => ({ 'a.tar': await tar({ 'b.tar': await tar({ 'c.yaml': yaml(pod('c')) }) }) }),
      1,
      2,
    ],
  ];
  for (const [limit, form, files, low, high] of cases) {
    it(`${limit} refuses ${form} with the way to raise it, and reads it once raised`, async () => {
      await assertOver(limit, await files(), { [limit]: low });
      await assertWithin(await files(), { [limit]: high });
    });
  }

  it('stops a bomb of aliases, a cycle, and endless nesting by default', async () => {
    await assertOver('aliases', { 'a.yaml': aliased(12) });
    await assertOver('nesting', { 'a.yaml': `${yaml(pod('a'))}spec: &a [*a]\n` });
    await assertOver('nesting', { 'a.yaml': `${yaml(pod('a'))}spec: ${'['.repeat(100_000)}\n` });
    await assertOver('nesting', { 'a.json': `{"kind":${'['.repeat(100_000)}${']'.repeat(100_000)}}` });
  });

  it('counts what aliases expand to in bytes, over the whole file', async () => {
    const repeated = (times: number) =>
      `${yaml(pod('a'))}s: &s ${'x'.repeat(90_000)}\nl: [${Array(times).fill('*s').join()}]\n`;
    await assertWithin({ 'a.yaml': repeated(30) });
    await assertOver('aliases', { 'a.yaml': repeated(20_000) });
    await assertOver('aliases', { 'a.yaml': [repeated(30), repeated(30)].join('---\n') });
  });

  it('stops an archive that expands a thousandfold', async () => {
    const megabytes = Array(2000).fill(gzipSync(Buffer.alloc(4 * 1024 * 1024, 'x')));
    await assertOver('expansion', { 'a.log.gz': Buffer.concat(megabytes) });
  });

  it('that does not exist is bad usage', async () => {
    const { code, stderr } = await runCli(['diagnose', '--from', write(GOOD), '--limit', 'size=1']);
    assert.equal(code, 2);
    assert.match(stderr, /no limit "size".*fileSize/);
  });
});
