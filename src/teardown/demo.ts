import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Listing } from '../model/inventory';
import type { Plan } from '../model/plan';
import { readInstallDir } from './identity/install-dir';
import type { TeardownChoices } from './planner/stays';
import { inventoryOf } from './policy';
import { standalonePlan } from './standalone';

const INCIDENT = join(__dirname, '..', '..', 'media', 'demo', 'alibaba-brought-zone');

/** The incident's install directory, and the listing of its account. A test holds both equal to the lab's. */
export async function demoPlan(choices: TeardownChoices): Promise<Plan> {
  const cluster = await readInstallDir(INCIDENT);
  const listing = JSON.parse(await readFile(join(INCIDENT, 'listing.json'), 'utf8')) as Listing;
  return standalonePlan(cluster, [inventoryOf(cluster.identity, listing)], { choices, memory: {}, vouched: [] });
}
