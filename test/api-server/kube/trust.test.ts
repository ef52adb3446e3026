import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { openSession } from '../../../src/app/open';
import type { Report } from '../../../src/model/report';
import { sharedControlPlane, type ControlPlane } from '../../lab/control-plane';
import { loadCase, loadObjects } from '../../lab/load-case';
import { freePort, requireTool, ROOT, runCli, scratchDir } from '../../lab/process';

describe('coverage on a real API server', () => {
  const CASE = 'endpoint-service-active-connections';
  let plane: ControlPlane;
  let now: number;
  let namespace: string;
  before(async () => {
    plane = await sharedControlPlane();
    now = Date.parse((await loadCase(plane, CASE, { keepTimes: true })).now);
    const [hosted] = await plane.api.list({ apiVersion: 'hypershift.openshift.io/v1beta1', kind: 'HostedCluster' });
    namespace = String(hosted!.metadata.namespace);
  });

  const RIGHTS = {
    'one namespace': () => [{ namespace }],
    'one namespace, and gets elsewhere': () => [{ namespace }, { verbs: ['get'] }],
    'a few names': () => [{ namespace }, { resourceNames: ['operator', 'private-router', namespace] }],
    'no logs': () => [
      { apiGroups: ['hypershift.openshift.io', 'apps', 'cluster.x-k8s.io'] },
      { resources: ['pods', 'events', 'namespaces'] },
    ],
  };
  for (const [rights, grants] of Object.entries(RIGHTS)) {
    for (const narrowed of [false, true]) {
      it(`is complete only for what was listed, with ${rights}${narrowed ? ' and -n' : ''}`, async () => {
        const kubeconfig = await plane.grant('alice', grants());
        const request = { type: 'cluster', kubeconfig, namespace: narrowed ? namespace : undefined } as const;
        const session = await openSession(request, { now });
        await session.settled.finally(() => session.close());
        const { source } = session.site();
        const served = source.kindNames() as readonly any[];
        let unseen = 0;
        for (const kind of served.filter(({ verbs }) => verbs.includes('list'))) {
          for (const { metadata } of await plane.api.list({ apiVersion: kind.apiVersions[0], kind: kind.kind })) {
            const [where, name] = [metadata.namespace as string | undefined, metadata.name];
            if (source.snapshot.get(kind, where, name)) continue;
            unseen += 1;
            for (const asked of [[], [where], [where, name]] as const)
              assert.notEqual(source.snapshot.coverage(kind, ...asked), 'complete', `${kind.kind} ${where}/${name}`);
          }
        }
        assert.ok(unseen > 0);
        if (!rights.includes('gets')) assert.deepEqual(source.snapshot.logs(), []);
      });
    }
  }
});

describe('a command that is pasted into a terminal on another cluster', () => {
  let plane: ControlPlane;
  let dump: string;
  let elsewhere: string;
  const folder = scratchDir("it's mine");

  function save(name: string, config: object) {
    writeFileSync(join(folder, name), JSON.stringify({ apiVersion: 'v1', kind: 'Config', ...config }));
    return join(folder, name);
  }

  function paste(command: string, KUBECONFIG = elsewhere) {
    const script = `refloat() { "$NODE" "$CLI" "$@"; }; ${command}`;
    const PATH = `${dirname(requireTool('kubectl'))}${delimiter}${process.env.PATH}`;
    const env = { PATH, KUBECONFIG, HOME: folder, NODE: process.execPath, CLI: join(ROOT, 'dist', 'cli.js') };
    // The API server is another process, so blocking this one is safe.
    return spawnSync('sh', ['-c', script], { env, encoding: 'utf8' });
  }

  async function commandsOf(args: string[], env = {}) {
    const { stdout } = await runCli(['diagnose', '-o', 'json', '--now', '2026-02-01T00:00:00Z', ...args], { env });
    const [finding] = (JSON.parse(stdout) as Report).findings;
    const kubectl = finding!.nextSteps!.find(({ command }) => command)!.command!;
    return { kubectl: `${kubectl} --dry-run=server`, refloat: finding!.remedies[0]!.command! };
  }

  before(async () => {
    plane = await sharedControlPlane();
    const metadata = {
      namespace: 'fleet',
      name: 'forgotten',
      creationTimestamp: '2026-01-01T00:00:00Z',
      deletionTimestamp: '2026-01-02T00:00:00Z',
      finalizers: ['cluster.cluster.x-k8s.io'],
    };
    const cluster = { apiVersion: 'cluster.x-k8s.io/v1beta2', kind: 'Cluster', metadata, spec: { paused: true } };
    await loadObjects(plane, { objects: [cluster], logs: [] });
    dump = save('dump.json', cluster);
    elsewhere = plane.writeKubeconfig({ cluster: { server: `https://127.0.0.1:${await freePort()}` } });
  });

  it('reaches the diagnosed one, which was merely current, in one file or spread over several', async () => {
    const { users, ...rest } = JSON.parse(readFileSync(plane.kubeconfig, 'utf8'));
    const lists = [
      [plane.kubeconfig, elsewhere],
      [save('places', rest), join(folder, 'missing'), save('users', { users }), elsewhere],
    ];
    for (const list of lists) {
      const { kubectl, refloat } = await commandsOf([], { KUBECONFIG: list.join(delimiter) });
      assert.match(paste(kubectl).stdout, /patched/, kubectl);
      assert.ok(paste(refloat).stdout.includes(plane.server), refloat);
    }
  });

  it('reaches none when it came from a dump', async () => {
    const { kubectl, refloat } = await commandsOf(['--from', dump]);
    const { status, stderr } = paste(kubectl, plane.kubeconfig);
    assert.equal(status, 1);
    assert.match(stderr, /context.*PUT_CONTEXT_HERE/);
    assert.match(paste(refloat, plane.kubeconfig).stdout, /^Dump: /m);
  });
});
