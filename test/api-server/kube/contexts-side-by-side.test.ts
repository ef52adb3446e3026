import assert from 'node:assert/strict';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { closeContexts, READ_AT_ONCE, readContexts } from '../../../src/app/contexts';
import { kubeconfigOfContexts } from '../../lab/contexts';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { eventually } from '../../lab/eventually';
import { startFaultProxy } from '../../lab/fault-proxy';
import { scratchDir } from '../../lab/process';

const named = (stem: string, count: number) => Array.from({ length: count }, (_, index) => `${stem}-${index}`);

/** Gives the first context to end, and gives up on the others. */
async function firstToEnd(contexts: string[], kubeconfig: string) {
  const stop = new AbortController();
  let first: string | undefined;
  const onReading = ({ context, state }: any) => {
    first ??= `${context} ${state}`;
    stop.abort();
  };
  await assert.rejects(readContexts({ contexts, kubeconfig }, { signal: stop.signal, onReading }), /aborted/);
  return first;
}

describe('more contexts than are read at once', () => {
  let plane: ControlPlane;
  before(async () => void (plane = await sharedControlPlane()));

  it('are all read, and given in the order of the request', async () => {
    const contexts = named('prod', READ_AT_ONCE + 2).toReversed();
    const readings = await readContexts({ contexts, kubeconfig: kubeconfigOfContexts(plane.kubeconfig, contexts) });
    closeContexts(readings);
    assert.deepEqual(
      readings.map(({ context, state }) => `${context} ${state}`),
      contexts.map((context) => `${context} read`),
    );
  });

  it('hold up no other where their server accepts and never answers', async () => {
    const sockets: Socket[] = [];
    const mute = createServer((socket) => sockets.push(socket.on('error', () => {})));
    await once(mute.listen(0, '127.0.0.1'), 'listening');
    const server = `https://127.0.0.1:${(mute.address() as AddressInfo).port}`;
    const others = Object.fromEntries(named('mute', READ_AT_ONCE + 1).map((name) => [name, { server }]));
    try {
      const kubeconfig = kubeconfigOfContexts(plane.kubeconfig, ['live'], others);
      assert.equal(await firstToEnd([...Object.keys(others), 'live'], kubeconfig), 'live read');
      assert.ok(sockets.length > READ_AT_ONCE);
    } finally {
      sockets.forEach((socket) => socket.destroy());
      mute.close();
    }
  });

  it('hold up no other where they have every turn and their lists never come', async () => {
    const proxies = await Promise.all(named('slow', READ_AT_ONCE).map(() => startFaultProxy(plane)));
    const isList = ({ path }: { path: string }) => !/^\/apis?$/.test(path);
    for (const { settings } of proxies) settings.intercept = isList;
    const others = Object.fromEntries(proxies.map(({ url }, index) => [`slow-${index}`, { server: url }]));
    // The live context's login ends only once the others have all taken their turns.
    const credential = join(scratchDir('login'), 'credential');
    const apiVersion = 'client.authentication.k8s.io/v1';
    const args = ['-c', 'until [ -s "$0" ]; do sleep 0.1; done; cat "$0"', credential];
    const live = { user: { exec: { apiVersion, command: 'sh', args } } };
    try {
      const kubeconfig = kubeconfigOfContexts(plane.kubeconfig, [], { ...others, live });
      const first = firstToEnd([...Object.keys(others), 'live'], kubeconfig);
      await eventually(() => assert.ok(proxies.every(({ requests }) => requests.some(isList))));
      writeFileSync(credential, JSON.stringify({ apiVersion, kind: 'ExecCredential', status: { token: plane.token } }));
      assert.equal(await first, 'live read');
    } finally {
      proxies.forEach((proxy) => proxy.stop());
    }
  });
});
