import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { Row } from '../../src/present/rows/row';
import { LAB_HOST, labCertificates } from '../lab/certificates';
import { sharedControlPlane, type ControlPlane } from '../lab/control-plane';
import { eventually } from '../lab/eventually';
import { startFaultProxy } from '../lab/fault-proxy';
import { startForwardProxy } from '../lab/forward-proxy';
import { loadCase } from '../lab/load-case';
import { repeatUntil } from './harness/gesture';
import {
  activeLenses,
  activeText,
  connectTo,
  extension,
  rowAt,
  rowIn,
  rows,
  run,
  setSetting,
  workbench,
} from './harness/host';

const HEALTHY = {
  apiVersion: 'hypershift.openshift.io/v1beta1',
  kind: 'HostedCluster',
  namespace: 'fleet-staging-3vd8r5tn',
  name: 'heathland',
};
const ROUTER = {
  ...HEALTHY,
  kind: 'AWSEndpointService',
  namespace: 'fleet-staging-7kq2m9x4-saltmarsh',
  name: 'private-router',
};
const TELLING = /existing active VPC Endpoint connections/;

describe('the editor on a real API server', () => {
  let plane: ControlPlane;
  const activeLine = () => {
    const { document, selection } = vscode.window.activeTextEditor!;
    return document.lineAt(selection.active.line).text;
  };

  before(async () => {
    plane = await sharedControlPlane();
    await loadCase(plane, 'endpoint-service-active-connections');
  });
  afterEach(async () => {
    await run('workbench.action.closeAllEditors');
    await run('refloat.close');
    await run('notifications.clearAll');
  });

  describe('connects', () => {
    it('to the context that the user picks', async () => {
      await setSetting('refloat.kubeconfig', plane.kubeconfig);
      const connected = run('refloat.selectContext');
      const ui = await workbench();
      await ui.pick(plane.server);
      await connected;
      await ui.statusBar.getByText('lab: 1 finding').waitFor();
    });

    it('with a client certificate', async () => {
      const { cert, key } = labCertificates().client('erin', 'system:masters');
      await connectTo(plane.writeKubeconfig({ user: { 'client-certificate': cert, 'client-key': key } }), 'lab');
      await rowAt('clusters', 'saltmarsh');
    });

    for (const way of ['proxy-url', 'HTTPS_PROXY']) {
      it(`through the proxy in ${way}, to a name that only the proxy knows`, async () => {
        const proxy = await startForwardProxy(plane.port);
        const cluster = {
          server: `https://${LAB_HOST}:${plane.port}`,
          ...(way === 'proxy-url' && { [way]: proxy.url }),
        };
        const environment = process.env;
        process.env = { ...environment, HTTPS_PROXY: way === 'HTTPS_PROXY' ? proxy.url : '' };
        try {
          await connectTo(plane.writeKubeconfig({ cluster }), 'lab');
          await rowAt('clusters', 'saltmarsh');
          assert.equal(proxy.targets[0], `${LAB_HOST}:${plane.port}`);
        } finally {
          process.env = environment;
          proxy.stop();
        }
      });
    }

    it('again by itself, and until then shows everything as stale and nothing as green', async () => {
      const [ui, proxy] = await Promise.all([workbench(), startFaultProxy(plane)]);
      try {
        await connectTo(proxy.kubeconfig(), 'lab');
        await run('refloat.openObject', { ref: HEALTHY });
        await eventually(() => assert.match(activeText(), /^# Live/));
        proxy.fail('refuse');
        await ui.statusBar.getByText('lab: stale').waitFor();
        const stale = await rows('clusters');
        assert.match(stale[0]!.label, /^Stale/);
        assert.notEqual(rowIn(stale, 'heathland').icon, 'healthy');
        const everyRow = async (level: Row[], depth: number): Promise<Row[]> => {
          const tree = (await extension()).sidebar.trees.clusters;
          const below = level.filter(({ fold }) => fold && depth > 0);
          const nested = await Promise.all(below.map(async (row) => everyRow(await tree.getChildren(row), depth - 1)));
          return [...level, ...nested.flat()];
        };
        const all = await everyRow(stale, 3);
        assert.ok(all.some(({ label }) => label === 'Available=True'));
        assert.deepEqual(
          all.filter(({ icon, description }) => icon === 'healthy' || description?.includes('✓')),
          [],
        );
        await eventually(() => assert.match(activeText(), /^# STALE/));
        await repeatUntil(
          () => run('refloat.copyReport'),
          async () => assert.match(await vscode.env.clipboard.readText(), /^# .*\n\n.*Stale.*last good read was at 2/),
        );

        proxy.mend();
        await eventually(async () => assert.equal(rowIn(await rows('clusters'), 'heathland').icon, 'healthy'));
        await eventually(() => assert.match(activeText(), /^# Live/));
      } finally {
        proxy.stop();
      }
    });

    it('again on request, and keeps its rows and keeps trying where that fails', async () => {
      const [ui, proxy] = await Promise.all([workbench(), startFaultProxy(plane)]);
      try {
        await connectTo(proxy.kubeconfig(), 'lab');
        proxy.fail('refuse');
        await run('refloat.activateRow', await rowAt('clusters', /^Stale/));
        await run('refloat.diagnose');
        await run('refloat.selectContext', 'lab');
        const stale = await rows('clusters');
        assert.match(stale[0]!.label, /^Stale/);
        rowIn(stale, 'saltmarsh');

        proxy.mend();
        await ui.statusBar.getByText('lab: 1 finding').waitFor();
        await eventually(async () => assert.equal((await rows('clusters'))[0]!.label, 'saltmarsh'));
      } finally {
        proxy.stop();
      }
    });

    it('with partial rights, and lists what it may not read', async () => {
      await connectTo(await plane.grant('alice', [{ resources: ['hostedclusters'] }]), 'lab');
      await rowAt('clusters', 'saltmarsh');
      await rowAt('clusters', /gaps? in what was read/, /forbidden/);
    });

    it('to no context that the kubeconfig lacks, and names those that it has', async () => {
      await connectTo(plane.kubeconfig, 'prod');
      assert.match((await rows('clusters'))[0]!.tooltip!, /no context "prod".*lab/);
    });

    it('until the user cancels', async () => {
      const proxy = await startFaultProxy(plane);
      // An answer that never ends and is never silent, so that no time-out can come before the click.
      proxy.settings.intercept = (_, response) => {
        const drip = setInterval(() => response.write(' '), 200);
        response.on('close', () => clearInterval(drip));
        return true;
      };
      const connected = connectTo(proxy.kubeconfig(), 'lab');
      let hasEnded = false;
      void connected.then(() => (hasEnded = true));
      const ui = await workbench();
      // The last test's notification of the same name lingers for a moment, and may take the first click.
      await repeatUntil(
        async (options) =>
          (await ui.notification('Reading lab', options)).getByRole('button', { name: 'Cancel' }).click(options),
        () => assert.ok(hasEnded),
      ).finally(() => proxy.stop());
      assert.deepEqual([await rows('clusters'), (await extension()).refloat.sources[0]], [[], undefined]);
    });
  });

  describe('once connected', () => {
    beforeEach(() => connectTo(plane.kubeconfig, 'lab'));

    it('shows a change in the tree with no refresh', async () => {
      const ui = await workbench();
      const { status } = await plane.api.get(HEALTHY);
      await ui.row('Clusters', /heathland.*✓ Available/).waitFor();
      const conditions = status.conditions.map((each: any) =>
        each.type === 'Available' ? { ...each, status: 'False' } : each,
      );
      await plane.api.patchStatus(HEALTHY, { conditions });
      try {
        await ui.row('Clusters', /heathland.*✗ not Available/).waitFor();
      } finally {
        await plane.api.patchStatus(HEALTHY, { conditions: status.conditions });
      }
      await ui.row('Clusters', /heathland.*✓ Available/).waitFor();
    });

    it('opens the log at the telling line, with no other cluster in it', async () => {
      await run('refloat.activateRow', await rowAt('findings', /^saltmarsh: /, 'Evidence', TELLING));
      await eventually(() => assert.match(activeLine(), TELLING));
      assert.equal(vscode.window.activeTextEditor!.document.languageId, 'refloat-log');
      assert.doesNotMatch(activeText(), /heathland/);

      const { line } = (await rowAt('findings', /^saltmarsh: /, 'Evidence', TELLING)).action!['place'];
      assert.notEqual(vscode.window.activeTextEditor!.selection.active.line + 1, line);
      // A long entry wraps, and its number stands before the first part.
      const drawn = (await workbench()).editor.locator('.view-line');
      const margins = () =>
        drawn
          .locator('span')
          .evaluateAll((spans) => spans.map((span) => globalThis['getComputedStyle'](span, '::before').content));
      await eventually(async () => assert.match((await margins()).join(), new RegExp(`\\b${line}\\b`)));

      await run('refloat.showWholeLog');
      await eventually(() => {
        assert.match(activeText(), /heathland/);
        assert.match(activeLine(), TELLING);
      });
    });

    it("says on a cluster's finalizer what it waits on now, and not what is done", async () => {
      await run('refloat.openObject', await rowAt('clusters', 'saltmarsh'));
      await eventually(async () => {
        const { title } = (await activeLenses()).find((lens) => lens.title.includes('openshift.io/finalizer'))!;
        assert.match(title, /waits on AWSEndpointService private-router, at step \d of \d/);
        assert.doesNotMatch(title, /NodePools/);
      });
    });

    it("finds an object's controller log", async () => {
      await rowAt('findings', /^saltmarsh: /, 'Evidence', TELLING);
      await run('refloat.openControllerLog', { ref: ROUTER });
      await eventually(() => assert.match(activeLine(), /private-router/));
    });

    it('opens an object on a click, at the key that is meant', async () => {
      const row = (await workbench()).row('Findings', /has been deleting/);
      await repeatUntil(
        (options) => row.click(options),
        () => assert.match(activeText(), /^# Live from lab.*\napiVersion: hypershift/),
      );
      await repeatUntil(
        () => run('refloat.openObject', { ref: ROUTER, field: ['metadata', 'finalizers', 0] }),
        () => assert.match(activeLine(), /- hypershift\.openshift\.io\/.*finalizer/),
      );
      assert.doesNotMatch(activeText(), /managedFields|writers/);
    });

    it('keeps any object current, says when it is gone, and shows no Secret data', async () => {
      const ref = { apiVersion: 'v1', kind: 'Secret', namespace: 'default', name: 'pull' };
      const metadata = { namespace: ref.namespace, name: ref.name };
      await plane.api.apply({ apiVersion: 'v1', kind: 'Secret', metadata, stringData: { token: 'hunter2' } });
      await run('refloat.openObject', { ref });
      await plane.api.patch(ref, { metadata: { labels: { changed: 'since' } } });
      await eventually(() => assert.match(activeText(), /changed: since/));
      assert.doesNotMatch(activeText(), new RegExp(`hunter2|${btoa('hunter2')}`));

      await plane.api.delete(ref);
      await eventually(() => assert.match(activeText(), /^# GONE.*changed: since/s));
    });
  });
});
