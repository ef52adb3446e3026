import { startControlPlane } from './control-plane';
import { loadLeftovers } from './lab-incidents';
import { loadCase } from './load-case';
import { startStandIns } from './stand-ins';

/** Another management cluster. Its leftovers have the names of the lab's, and their causes. It ends with the process. */
export async function startEastLab() {
  const plane = await startControlPlane();
  await loadCase(plane, 'healthy-hosted-aws');
  await loadLeftovers(plane);
  startStandIns(plane, undefined, 1000);
  return plane;
}
