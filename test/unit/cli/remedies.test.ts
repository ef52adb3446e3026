import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { contributes } from '../../../package.json';
import { remedyCommandId } from '../../../src/editor/plans/remedy-commands';
import { REMEDIES } from '../../../src/plans/remedies';
import { allCode, codeLoadedBy } from '../../lab/loaded-code';
import { runCli } from '../../lab/process';

describe("a remedy's declaration", () => {
  it('gives its line and its flags in the help, and has its row in the manual', async () => {
    const { stdout } = await runCli(['fix', '--help']);
    const manual = readFileSync('docs/remedies.md', 'utf8');
    for (const { id, summary, flags = [] } of REMEDIES) {
      for (const text of [id, summary, ...flags.map(({ name }) => `--${name}`)]) assert.ok(stdout.includes(text), text);
      assert.match(manual, new RegExp(`^\\| \\[?\`${id}\``, 'm'));
    }
  });

  it("is behind each of the editor's menu items for a remedy", () => {
    const items = contributes.menus['view/item/context'].filter(({ when }) => /remedy:\w/.test(when));
    assert.ok(items.length > 0);
    for (const { command, when } of items)
      assert.equal(
        REMEDIES.filter(({ id }) => when.includes(`remedy:${id}/`) && remedyCommandId(id) === command).length,
        1,
        command,
      );
  });

  it("refuses another remedy's flag, and the lack of a required one", async () => {
    const [foreign, lacking] = await Promise.all([
      runCli(['fix', 'unpause', 'hc/a', '--demo', '--rerun']),
      runCli(['fix', 'release-finalizer', 'hc/a', '--demo', '--finalizer', 'x']),
    ]);
    assert.match(foreign.stderr, /--rerun goes only with run-posthook/);
    assert.match(lacking.stderr, /release-finalizer needs .*--abandon/);
  });

  it('is not loaded by a diagnosis, nor is a lint rule or a cloud SDK', async () => {
    const marks = ['is not paused.', 'paused-until-invalid', 'com.amazonaws.ec2'];
    const everything = allCode();
    const loaded = await codeLoadedBy('diagnose', '--demo');
    assert.ok(loaded.includes('Try it with no cluster'));
    for (const mark of marks) {
      assert.ok(everything.includes(mark), mark);
      assert.ok(!loaded.includes(mark), mark);
    }
  });
});
