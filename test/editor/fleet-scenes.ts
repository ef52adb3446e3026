import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCase } from '../lab/case-files';
import { mergedKubeconfig } from '../lab/contexts';
import { startControlPlane, type ControlPlane } from '../lab/control-plane';
import { startGuestLab } from '../lab/guest-lab';
import { loadLeftovers } from '../lab/lab-incidents';
import { loadCase, loadObjects } from '../lab/load-case';
import { freePort, scratchDir } from '../lab/process';
import { repeatUntil, shows } from './harness/gesture';
import type { Workbench } from './harness/workbench';

const ENDPOINT = 'endpoint-service-active-connections';
const DEVICE_CODE = 'To sign in, open https://login.example.com/device and enter the code QWRT-7KDP';

const home = scratchDir('fleet');
export const FLEET_ENV = { KUBECONFIG: join(home, 'kubeconfig'), XDG_CONFIG_HOME: home };

let started: Promise<ControlPlane> | undefined;

async function startFleet() {
  const start = startControlPlane;
  const [east, west, staging, hub] = await Promise.all([start(), start(), start(), start()]);
  await startGuestLab(hub);
  await loadCase(east, ENDPOINT);
  await loadCase(east, 'machine-pending-no-proxy');
  const alike = JSON.stringify(readCase(ENDPOINT, Date.now()));
  await loadObjects(west, JSON.parse(alike.replaceAll('saltmarsh', 'tidepool').replaceAll('heathland', 'moorland')));
  await loadLeftovers(west);
  await loadCase(staging, 'healthy-hosted-aws');
  const args = ['-c', `echo '${DEVICE_CODE}' >&2; exec sleep 60`];
  const exec = { apiVersion: 'client.authentication.k8s.io/v1', command: 'sh', args, interactiveMode: 'Never' };
  const contexts = {
    'prod-east': east.kubeconfig,
    'prod-west': west.kubeconfig,
    'prod-south': east.writeKubeconfig({ cluster: { server: `https://127.0.0.1:${await freePort()}` } }),
    staging: staging.kubeconfig,
    hub: hub.kubeconfig,
    sso: staging.writeKubeconfig({ user: { exec } }),
  };
  mergedKubeconfig(contexts, FLEET_ENV.KUBECONFIG);
  mkdirSync(join(home, 'refloat'));
  writeFileSync(join(home, 'refloat', 'config.yaml'), 'silences: [silences.yaml]');
  writeFileSync(join(home, 'refloat', 'silences.yaml'), '- {reason: OPS-1432, code: controller-gone}');
  return east;
}

async function addContexts(ui: Workbench, ...names: string[]) {
  await ui.command('Refloat: Close All Clusters and Dumps');
  await ui.command('Refloat: Add Contexts');
  await ui.tick(...names.map((name) => new RegExp(`^${name}`)));
}

export async function fleet(ui: Workbench) {
  const east = await (started ??= startFleet());
  await addContexts(ui, 'prod-east', 'prod-west', 'prod-south', 'staging');
  await ui.statusBar.getByText(/4 contexts: \d+ findings, 1 unread/).waitFor();
  await ui.row('Clusters', /staging.*healthy/).waitFor();
  // What comes after the first look is marked as new.
  await ui.page.waitForTimeout(3000);
  await loadCase(east, 'curator-posthook-missed');
  await ui.row('Findings', /Post-hook/).waitFor();
  const member = ui.row('Findings', 'prod-west: tidepool');
  await repeatUntil((options) => ui.row('Findings', /^2 clusters/).click(options), shows(member));
  await ui.command('Refloat: Why?');
  await ui.pick(/tidepool/);
  await ui.webview.locator('.node.cause').waitFor();
}

export async function guest(ui: Workbench) {
  await (started ??= startFleet());
  await addContexts(ui, 'hub');
  await ui.command('Refloat: Follow into Guest Clusters');
  await ui.row('Findings', /PodDisruptionBudget/).waitFor();
  await ui.command('Refloat: Why?');
  await ui.webview.locator('.node.cause').waitFor();
}

export async function login(ui: Workbench) {
  await (started ??= startFleet());
  await addContexts(ui, 'staging', 'sso');
  const toast = ui.page.locator('.notification-toast', { hasText: 'QWRT-7KDP' });
  await toast.waitFor();
  return toast;
}
