import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inEditorWords } from '../../../src/editor/engine/editor-words';
import { ROOT } from '../../lab/process';

const ADVISERS = [
  'packs/hypershift/remedies/endpoint-presence.ts',
  'packs/curator/remedies/posthook.ts',
  'plans/teardown-managed.ts',
  'teardown/managed/sweep.ts',
  'teardown/planner/sweeps.ts',
  'teardown/leaks/state.ts',
  'teardown/accounts.ts',
];
const FLAG = /[ ('`]--[a-z]/;

describe("a message in the editor's words", () => {
  it('names no flag, for the advice that plans give', () => {
    const lines = ADVISERS.flatMap((file) => readFileSync(join(ROOT, 'src', file), 'utf8').split('\n')).filter(
      (line) => FLAG.test(line) && !/^\s*(\/\/|\/?\*)/.test(line),
    );
    assert.ok(lines.length > 10);
    assert.deepEqual(
      lines.map(inEditorWords).filter((line) => FLAG.test(line)),
      [],
    );
  });

  it('names the setting for a limit, and the lens for an opt-in', () => {
    assert.equal(
      inEditorWords(
        'To raise the limit, pass --limit fileSize=NUMBER, or set "fileSize" in the setting refloat.limits',
      ),
      'To raise the limit, set "fileSize" in the setting refloat.limits',
    );
    assert.equal(
      inEditorWords('--delete-snapshots deletes it, and --keep leaves it on purpose.'),
      '"Opt In…" deletes it, and "Keep a Resource…" leaves it on purpose.',
    );
  });

  it("leaves a command, and another program's flags, as they are", () => {
    for (const text of [
      '    refloat teardown --infra-id a-x7k2p --cloud aws --region us-east-1 --aws-profile guest',
      'Deployment capa runs with --namespace=other, and says: unknown flag --keep, try --region',
    ])
      assert.equal(inEditorWords(text), text);
  });
});
