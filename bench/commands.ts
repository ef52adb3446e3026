// Every command and editor action that needs no server, on a tiny input and on a large one. Start-up is included.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { on } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EngineApi } from '../src/editor/engine/services';
import { ROOT, scratchDir } from '../test/lab/process';
import { writeFleet } from './fleet';
import { writeList } from './list';
import { measure, measureRefloat, type Figure, type Row } from './measure';

const TARGET = 'hc/saltmarsh0001';

function inputs(clusters: number, manifestBytes: number) {
  const [dump, manifest] = [scratchDir('fleet'), join(scratchDir('manifest'), 'list.yaml')];
  writeFleet(dump, clusters);
  writeList(manifest, 'YAML', manifestBytes);
  return { size: `${clusters} clusters`, dump, manifest };
}

const sizes = (clusters = 100) => [inputs(2, 1), inputs(clusters, 1e6)];

export const commands: Row = async ({ clusters }) => {
  const figures: Figure[] = [];
  const env = { XDG_STATE_HOME: scratchDir('state') };
  async function time(what: string, args: string[]) {
    const { code, wallSeconds } = await measureRefloat(args, env);
    assert.notEqual(code, 2, what);
    figures.push({ what, value: 1000 * wallSeconds, unit: 'ms' });
  }
  const bare = await measure(process.execPath, ['-e', '0']);
  figures.push({ what: 'Node alone', value: 1000 * bare.wallSeconds, unit: 'ms' });
  for (const args of [['--help'], ['journal'], ['diagnose', '--demo']]) await time(args.join(' '), args);
  for (const { size, dump, manifest } of sizes(clusters)) {
    const capture = join(scratchDir('capture'), 'saved');
    const fromDump = {
      diagnose: ['diagnose'],
      'diagnose TARGET': ['diagnose', TARGET],
      'diagnose -o markdown': ['diagnose', '-o', 'markdown'],
      clusters: ['clusters'],
      'fix, to its preview': ['fix', 'force-endpoint-cleanup', TARGET],
      'reconcile, to its preview': ['reconcile', TARGET],
      capture: ['capture', capture],
    };
    for (const [what, args] of Object.entries(fromDump)) await time(`${what}: ${size}`, [...args, '--from', dump]);
    await time(`diagnose that capture: ${size}`, ['diagnose', '--from', capture]);
    await time(`lint a List of ${readFileSync(manifest, 'utf8').split('\n').length} lines`, ['lint', manifest]);
  }
  return figures;
};

/** The editor's engine, called as the extension host calls it. */
function startEngine() {
  const child = fork(join(ROOT, 'dist', 'lib', 'engine.mjs'), { execArgv: [], serialization: 'advanced' });
  let calls = 0;
  async function call(service: string, method: string, input?: unknown) {
    const id = ++calls;
    child.send({ type: 'call', id, service, method, input });
    for await (const [message] of on(child, 'message')) {
      if (message.id !== id || message.type === 'progress') continue;
      assert.equal(message.type, 'result', message.message);
      return message.value;
    }
  }
  const methodsOf = (service: string) =>
    new Proxy({}, { get: (_, method: string) => (input: unknown) => call(service, method, input) });
  const api = new Proxy({}, { get: (_, service: string) => methodsOf(service) }) as EngineApi;
  return { api, stop: () => child.disconnect() };
}

export const actions: Row = async ({ clusters }) => {
  const figures: Figure[] = [];
  for (const { size, dump, manifest } of sizes(clusters)) {
    const { api, stop } = startEngine();
    async function time<Result>(what: string, act: () => Promise<Result>) {
      const started = performance.now();
      const result = await act();
      figures.push({ what: `${what}: ${size}`, value: performance.now() - started, unit: 'ms' });
      return result;
    }
    const opening = { entry: 'dump', name: 'dump', environment: process.env, guestServers: [], packFolders: [] };
    await time('start, and open a dump', () =>
      api.source.open({ ...opening, request: { type: 'dump', paths: [dump] } }),
    );
    const { subject } = (await time('list the findings', () => api.why.findings(undefined)))[0]!;
    const { source } = subject;
    assert.ok(await time('Why?', () => api.why.view(subject)));
    await time('copy the report', () => api.why.markdown({ source }));
    await time('open an object', () => api.documents.object(subject));
    const [log] = await time("find its controller's logs", () => api.documents.logsAbout(subject));
    await time('open a log', () => api.documents.log({ ...log!, source }));
    const file = {
      uri: manifest,
      path: manifest,
      isOnDisk: false,
      text: readFileSync(manifest, 'utf8'),
      packFolders: [],
    };
    await time('open a List', () => api.manifests.annotate(file));
    file.text = file.text.replace('name: ', 'name: x');
    await time('type in it', () => api.manifests.annotate(file));
    await time('hover in it', () => api.manifests.hover({ ...file, position: { line: 8, character: 6 } }));
    await time('save a dump', () => api.capture.save({ source, folder: join(scratchDir('capture'), 'saved') }));
    stop();
  }
  return figures;
};
