import { load } from 'js-yaml';
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { misclassified } from '../../../src/app/packs/load';
import type { GroupKind } from '../../../src/model/ref';
import { KINDS, PACKS } from '../../../src/packs';
import { pluralOf } from '../../../src/rules/pack';
import { CASE_FOLDERS, readCase } from '../../lab/case-files';
import { ROOT, scratchDir } from '../../lab/process';
import { diagnose } from '../diagnosis/world';
import { EXAMPLE } from './islands';

const FOLDER = join(ROOT, 'src', 'packs');
/** All that a diagnosis runs. */
const CODE = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts') && !/\b(?:generated|lint|hovers|remedies)\b/.test(file))
  .map((file) => readFileSync(join(FOLDER, file), 'utf8'))
  .join('\n');

describe('the built-in packs', () => {
  it('give every example its error class, and no near miss', () => {
    assert.ok(PACKS.some(({ data }) => data.errorClasses.length > 0));
    const mistakes = PACKS.flatMap(({ name, data }) =>
      misclassified(
        { data, problemAt: (keys, message) => ({ path: `${name} ${keys.join('.')}`, line: 1, column: 1, message }) },
        PACKS,
      ),
    );
    assert.deepEqual(mistakes, []);
  });

  it('declare every code that their TypeScript gives, and that a case expects', () => {
    const given = [...CODE.matchAll(/(?<!\()\bcode(?::| =) ([^,;]+)/g)].flatMap(([, value]) =>
      [...value!.matchAll(/(?<![=([] ?)'([a-z]+(?:-[a-z]+)*)'/g)].map(([, code]) => code!),
    );
    assert.ok(given.length > 30);
    const declared = new Set(PACKS.flatMap(({ data }) => Object.keys(data.codes)));
    const answerable = CASE_FOLDERS.map((folder) => JSON.parse(readFileSync(join(folder, 'case.json'), 'utf8')).codes);
    assert.deepEqual(
      given.filter((code) => !declared.has(code)),
      [],
    );
    assert.deepEqual(
      answerable.filter((codes) => codes && !codes.some((code: string) => declared.has(code))),
      [],
    );
  });

  it('are what the docs say', () => {
    const { status, stderr } = spawnSync(process.execPath, ['scripts/generate.mjs', '--check'], {
      cwd: ROOT,
      encoding: 'utf8',
    });
    assert.equal(status, 0, stderr);
  });

  it("read nothing but Secrets, and what an object leads to, outside the reader's role", () => {
    const page = readFileSync(join(ROOT, 'docs', 'connecting.md'), 'utf8');
    const [core, others] = (load(/generated: role -->\s+```yaml\n([^]*?)```/.exec(page)![1]!) as any).rules;
    const isCovered = ({ group, kind }: GroupKind) =>
      group
        ? others.apiGroups.includes(group)
        : kind === 'Secret' ||
          core.resources.includes(KINDS.find((known) => !known.group && known.kind === kind)?.plural ?? pluralOf(kind));
    const inCode = [...CODE.matchAll(/(?:group: |kindOf\()'([\w.-]+)', (?:kind: )?'(\w+)'/g)].map(
      ([, group = '', kind = '']) => ({ group, kind }),
    );
    const asked = CASE_FOLDERS.flatMap((folder) => {
      const world = readCase(folder);
      const text = JSON.stringify(world);
      const kinds = diagnose(world).needs.flatMap((need) => (need.type === 'objects' ? need.kind : []));
      return kinds.filter((kind) => !isCovered(kind) && !(kind.group && text.includes(kind.group)));
    });
    // No server has the groups that Refloat makes up.
    const lacking = [...KINDS, ...inCode, ...asked].filter(
      (kind) => !isCovered(kind) && !kind.group.endsWith('refloat'),
    );
    assert.deepEqual([...new Set(lacking.map(({ group, kind }) => `${kind}.${group}`))], []);
    assert.ok(!core.resources.includes('secrets'));
  }).timeout(120_000);

  it('take a new system as one new folder', () => {
    const copy = scratchDir('system');
    for (const part of ['src', 'scripts', 'docs', 'bench/score.ts', 'package.json', 'tsconfig.json'])
      cpSync(join(ROOT, part), join(copy, part), {
        recursive: true,
        filter: (path) => !['cases', 'images'].includes(basename(path)),
      });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    cpSync(EXAMPLE, join(copy, 'src', 'packs', 'islands'), { recursive: true });
    const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });
    const build = `
      (await import('./scripts/pack-code.mjs')).writePackCode('src/packs');
      (await import('./scripts/pack-data.mjs')).writePackData('src/packs');
      await import('./scripts/generate.mjs');`;
    node('--input-type=module', '--eval', build);
    assert.match(node('--import', 'tsx', 'bench/score.ts'), /^1 of 1 failing cases right, 1 of 1 healthy/);
    assert.match(readFileSync(join(copy, 'docs', 'connecting.md'), 'utf8'), / fleet\.example\.com,/);
    assert.match(readFileSync(join(copy, 'docs', 'packs.md'), 'utf8'), /`islands`,/);
  }).timeout(120_000);
});
