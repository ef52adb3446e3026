import { readFileSync } from 'node:fs';
import { startControlPlane, type ControlPlane } from './control-plane';
import { loadHostedDrain } from './guest-incident';
import { loadHeldDrain } from './ordinary-incidents';
import { drainer, kubelet } from './ordinary-stand-ins';
import { startStandIns } from './stand-ins';

/** The inside of `host`'s hosted cluster "reef". Only its Secret leads there. It ends with the process. */
export async function startGuestLab(host: ControlPlane) {
  const guest = await startControlPlane({ controllers: true });
  await loadHeldDrain(guest);
  startStandIns(guest, [kubelet, drainer], 1000);
  startStandIns(host, [await loadHostedDrain(host, guest, readFileSync(guest.kubeconfig, 'utf8'))], 1000);
  return guest;
}
