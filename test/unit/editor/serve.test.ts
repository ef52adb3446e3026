import assert from 'node:assert/strict';
import { once } from 'node:events';
import type { Call, FromEngine } from '../../../src/editor/engine/protocol';
import { serve } from '../../../src/editor/engine/serve';
import { UserError } from '../../../src/model/error';
import { eventually } from '../../lab/eventually';

const work = () => ({
  async untilCancelled(input: string, { signal, progress }: Call) {
    progress('started');
    await once(signal, 'abort');
    return `${input} stopped`;
  },
  refuse: () => Promise.reject(new UserError('Log in first.')),
  crash: () => JSON.parse('{'),
});

function call(method: string) {
  const sent: FromEngine[] = [];
  const server = serve({ work }, (message) => sent.push(message));
  server.receive({ type: 'call', id: 1, service: 'work', method, input: 'reading' });
  const answer = () => eventually(() => sent.find(({ type }) => type !== 'progress') ?? assert.fail('no answer'));
  return { sent, server, answer };
}

describe("the engine's calls", () => {
  it('report progress, and end as the method chooses once cancelled', async () => {
    const { sent, server, answer } = call('untilCancelled');
    assert.deepEqual(sent, [{ type: 'progress', id: 1, update: 'started' }]);
    server.receive({ type: 'cancel', id: 1 });
    assert.deepEqual(await answer(), { type: 'result', id: 1, value: 'reading stopped' });
  });

  it("carry a stack for a bug, and none for the user's mistake", async () => {
    assert.deepEqual(await call('refuse').answer(), {
      type: 'failure',
      id: 1,
      message: 'Log in first.',
      stack: undefined,
    });
    assert.match(Reflect.get(await call('crash').answer(), 'stack'), /SyntaxError/);
  });

  it("reach only a service's own methods", async () => {
    assert.match(Reflect.get(await call('toString').answer(), 'message'), /has no work\.toString/);
  });
});
