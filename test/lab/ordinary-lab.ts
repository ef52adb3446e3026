import type { AwsLab } from './aws';
import { startControlPlane } from './control-plane';
import { loadObjects } from './load-case';
import * as incidents from './ordinary-incidents';
import { awsProvider, ORDINARY_STAND_INS } from './ordinary-stand-ins';
import { startStandIns } from './stand-ins';

/** A second server, because the real controller manager would rewrite the recorded incidents. It ends with the process. */
export async function startOrdinaryLab(aws: AwsLab) {
  const plane = await startControlPlane({ controllers: true });
  const { object, node } = incidents;
  const loaded = [
    incidents.stoppedOperator(),
    incidents.evictedHook(),
    incidents.orphanedNamespace(),
    await incidents.seedHeldSubnet(aws),
  ];
  await incidents.loadHeldDrain(plane);
  await incidents.loadUnapprovedNode(plane);
  const objects = [
    ...loaded.flatMap((incident) => incident.objects),
    node('rested', { unschedulable: true }),
    object('v1', 'ConfigMap', 'guarded/settings'),
    incidents.deadWebhook('guarded'),
    incidents.deadApiService('uninstalled'),
  ];
  await loadObjects(plane, { objects });
  await plane.api.ensureNamespace('bystander');
  for (const name of ['guarded', 'bystander']) await plane.api.delete(`/api/v1/namespaces/${name}`);
  startStandIns(plane, [...ORDINARY_STAND_INS, awsProvider(aws)], 1000);
  return plane;
}
