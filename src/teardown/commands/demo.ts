import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Inventory } from '../../model/inventory';
import { checkKeep } from '../planner/plan';
import { planSweeps } from '../planner/sweep';
import type { Planned } from '../../plans/planner';
import { readInstallDir } from './install-dir';
import { choicesOf, installedPlan } from './installed';
import type { TeardownRequest } from './request';

const INCIDENT = join(__dirname, '..', '..', 'media', 'demo', 'alibaba-brought-zone');

/** The incident's install directory, and the inventory of its account. A test holds both equal to the lab's. */
export async function planDemo(request: TeardownRequest): Promise<Planned> {
  const cluster = await readInstallDir(INCIDENT);
  const inventories = [JSON.parse(await readFile(join(INCIDENT, 'inventory.json'), 'utf8')) as Inventory];
  const choices = choicesOf(request);
  checkKeep(choices.keep, inventories);
  const plan = installedPlan(cluster, planSweeps(cluster.identity, inventories, { choices, memory: {}, vouched: [] }));
  return { plan, drivers: [], refusal: 'This is the demo, so the plan can be read and not applied.' };
}
