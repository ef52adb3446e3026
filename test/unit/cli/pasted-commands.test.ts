import assert from 'node:assert/strict';
import { addressedCommand, addressedSentence } from '../../../src/present/pasted-commands';
import { shellCommand } from '../../../src/model/shell';
import { runCli } from '../../lab/process';

const live = (...kubeconfig: string[]) => ({
  request: { type: 'cluster' as const },
  origin: { type: 'cluster' as const, context: 'my prod', server: '', user: '', kubeconfig },
});
const dump = (...paths: string[]) => ({
  request: { type: 'dump' as const, paths },
  origin: { type: 'dump' as const, paths },
});
const FLAGS = "--kubeconfig /a --context 'my prod'";

describe('a printed command', () => {
  const hostile = shellCommand('kubectl', 'delete', "pod/a' | kubectl  --context b; --", '-n', 'a');
  const expectations = [
    [live('/a'), 'kubectl delete pod/a', `kubectl delete pod/a ${FLAGS}`],
    [live('/a'), hostile, `${hostile} ${FLAGS}`],
    [live('/a'), 'oc debug node/a -- ls --context x', `oc debug node/a ${FLAGS} -- ls --context x`],
    [
      live('/a'),
      'refloat journal show 1 | kubectl create -f -',
      `refloat journal show 1 | kubectl create -f - ${FLAGS}`,
    ],
    [live('/a', '/b c'), 'kubectl get no', "KUBECONFIG='/a:/b c' kubectl get no --context 'my prod'"],
    [live('/a', '/b'), 'refloat fix unpause a/b', "refloat fix unpause a/b --kubeconfig /a:/b --context 'my prod'"],
    [dump('x'), 'kubectl delete pod/a', 'kubectl delete pod/a --context PUT_CONTEXT_HERE'],
    [dump('x', 'y'), 'refloat fix unpause a/b', 'refloat fix unpause a/b --from x --from y'],
    [dump('-'), 'refloat fix unpause a/b', 'refloat fix unpause a/b --context PUT_CONTEXT_HERE'],
  ] as const;
  for (const [opened, written, printed] of expectations) {
    it(`is ${printed}, also the second time`, () => {
      assert.equal(addressedCommand(opened, written), printed);
      assert.equal(addressedCommand(opened, printed), printed);
    });
  }

  it('is found at the end of a sentence, and a mention of kubectl is not one', () => {
    assert.equal(addressedSentence(live('/a'), 'See with: kubectl get no'), `See with: kubectl get no ${FLAGS}`);
    assert.equal(addressedSentence(live('/a'), 'Cut: kubectl gave an error'), 'Cut: kubectl gave an error');
  });

  it('never leaves the demo for the current context, in any format', async () => {
    for (const format of ['text', 'markdown', 'json']) {
      const { stdout } = await runCli(['diagnose', '--demo', '-o', format]);
      const commands = stdout.match(/(?:kubectl [a-z]+ |refloat fix ).*/g) ?? [];
      assert.ok(commands.some((command) => command.startsWith('refloat')));
      for (const command of commands) assert.match(command, /--context PUT_CONTEXT_HERE|--demo/);
    }
  });
});

describe('a second --context', () => {
  const commands = ['fix unpause hc/a', 'reconcile hc/a', 'teardown hc/a', 'capture x', 'lint x'];
  for (const command of [...commands, 'journal', 'leaks']) {
    it(`is refused by ${command}`, async () => {
      const { code, stderr } = await runCli(['--context', 'a', ...command.split(' '), '--context=b']);
      assert.equal(code, 2);
      assert.match(stderr, /takes one context, and --context names "a" and "b"/);
    });
  }
});
