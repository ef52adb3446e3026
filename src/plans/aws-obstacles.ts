import type { Driver } from '../model/driver';
import type { RemedyContext } from '../rules/remedies/context';
import type { RemedyInput } from '../rules/remedies/remedy';
import { mayAskAws } from './aws-access';
import type { PlanningContext } from './planner';

/** Lets a remedy ask the ownership policy. The accounts' write ports go to `drivers`, and not to the remedy. */
export function awsObstacles(
  planning: PlanningContext,
  { snapshot }: RemedyContext,
  drivers: Driver[],
): RemedyInput['obstaclesTo'] {
  const { session, options, signal } = planning;
  if (!mayAskAws(planning)) return undefined;
  return async (cluster, ids) => {
    const { findObstacles, obstacleNeeds } = await import('../teardown/managed/obstacles');
    await session?.want('obstacles', obstacleNeeds(cluster));
    const access = { profiles: options.awsProfiles, signal, firstPause: options.pace?.firstPause };
    const { drivers: opened, ...obstacles } = await findObstacles(snapshot, cluster, ids, access);
    drivers.push(...opened);
    return obstacles;
  };
}
