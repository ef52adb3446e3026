import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findPacks } from '../../../src/app/packs/find';
import { checkPacks, listPacks, testPacks } from '../../../src/app/packs/commands';
import { codeLoadedBy } from '../../lab/loaded-code';
import { ROOT, runCli, scratchDir } from '../../lab/process';
import { EXAMPLE, EXAMPLE_TEXT, folderOf, HARBOUR_FULL, NOW } from './islands';

const FULL = ['diagnose', '--from', join(HARBOUR_FULL, 'snapshot'), '--now', NOW];
const BROKEN = EXAMPLE_TEXT.replace('cluster:', 'clustre:');
const words = (text: string) => text.replace(/\s+/g, ' ').trim();

describe('packs on the command line', () => {
  it('prints what the manual shows, from the files that it shows', async () => {
    const manual = readFileSync(join(ROOT, 'docs', 'packs.md'), 'utf8');
    assert.ok(manual.includes(EXAMPLE_TEXT) && manual.includes(readFileSync(join(HARBOUR_FULL, 'case.json'), 'utf8')));
    const runs = /```console\n([^]*?)```/
      .exec(manual)![1]!
      .split(/^\$ refloat /m)
      .slice(1);
    assert.equal(runs.length, 2);
    for (const [command, ...output] of runs.map((run) => run.split('\n'))) {
      const args = command!.split(' ').map((word) => word.replace(/^islands/, EXAMPLE));
      const { stdout, stderr } = await runCli(args);
      assert.ok(words(stdout).includes(words(output.join(' '))), stdout + stderr);
    }
  });

  it("uses the config folder's packs, as PowerShell saves them, and keeps their text from the terminal", async () => {
    const text = EXAMPLE_TEXT.replace(/text: .*/, 'text: "Dredge \\e[2J it"').replaceAll('\n', '\r\n');
    const env = { XDG_CONFIG_HOME: folderOf({ 'refloat/packs/a.yml': Buffer.from(`\uFEFF${text}`, 'utf16le') }) };
    const { stdout } = await runCli(FULL, { env });
    assert.match(stdout, /Dredge.*it/);
    assert.ok(!stdout.includes('\u001b'));
  });

  it('stops a command at a broken pack, and says where it is broken', async () => {
    const path = join(folderOf({ 'a.yaml': BROKEN }), 'a.yaml');
    const [used, checked] = await Promise.all([runCli([...FULL, '--pack', path]), runCli(['packs', 'check', path])]);
    assert.deepEqual([used.code, used.stdout, checked.code], [2, '', 1]);
    for (const text of [used.stderr, checked.stdout]) assert.ok(text.includes(`${path}:7:5: There is no field`), text);
  });

  it("loads no part of the loader without a user's pack", async () => {
    const marks = ['$ZodError', 'RE2JSSyntaxException', 'MULTIPLE_DOCS'];
    const loaded = async (...args: string[]) => {
      const code = await codeLoadedBy(...FULL, ...args);
      return marks.map((mark) => code.includes(mark));
    };
    assert.deepEqual(await Promise.all([loaded(), loaded('--pack', EXAMPLE)]), [
      [false, false, false],
      [true, true, true],
    ]);
  });

  it('finds each pack of a folder once, and refuses a path with none', async () => {
    const folder = folderOf({ 'a.yaml': '', 'b/pack.yaml': '', 'b/cases/c/snapshot/d.yaml': '', 'README.md': '' });
    const found = (await findPacks({ given: [folder, join(folder, 'b')] })).filter(({ source }) => source === 'given');
    assert.deepEqual(
      found.map(({ path }) => path),
      [join(folder, 'a.yaml'), join(folder, 'b', 'pack.yaml')],
    );
    await assert.rejects(findPacks({ given: [join(folder, 'none')] }), /no such file/);
    await assert.rejects(findPacks({ given: [scratchDir()] }), /There is no pack in/);
  });

  it('lets a given pack replace a workspace pack of its name, and refuses two side by side', async () => {
    const folder = folderOf({ 'a.yaml': EXAMPLE_TEXT });
    const { packs } = await listPacks({ workspace: [folder], given: [EXAMPLE] });
    assert.deepEqual(
      packs.filter(({ name }) => name === 'islands').map(({ path }) => dirname(path!)),
      [EXAMPLE],
    );
    assert.match((await checkPacks([folder, EXAMPLE])).problems[0]!.message, /Another pack is named islands/);
  });

  it('fails a case whose answer is wrong, and refuses one that expects nothing', async () => {
    const folder = folderOf({ 'pack.yaml': EXAMPLE_TEXT.replace('dredge', 'dig') });
    await assert.rejects(testPacks([folder]), /There is no case/);
    cpSync(HARBOUR_FULL, join(folder, 'cases', 'full'), { recursive: true });
    assert.equal((await testPacks([folder])).cases[0]?.failure, 'does not advise /dredge a berth/');
    folderOf({ 'cases/full/case.json': '{}' }, folder);
    await assert.rejects(testPacks([folder]), /case\.json: .*Give "cause"/);
  });
});
