import { applyPlan, preparePlan, type PlanOptions } from '../../src/plans';
import type { Leftover, PlanResult } from '../../src/model/plan';
import type { Ref } from '../../src/model/ref';
import type { OptIn } from '../../src/model/teardown';
import type { ClusterIdentity } from '../../src/teardown/identity/identity';
import { takeInventories } from '../../src/teardown/inventories';
import { writeInstallDir } from '../lab/aws-cluster';
import { ownedBy } from '../lab/aws-resources';
import { scratchDir } from '../lab/process';
import { open, operate, signal } from './aws-lab';

export const INFRA_ID = 'dev-x7k2p';
export const OWNED = ownedBy(INFRA_ID);

type Choices = { keep?: string[]; optIns?: OptIn[] } & PlanOptions;

/** Runs on one cluster, by its install directory or its infra ID, which share a journal. A refused dependency is not waited for, so a wrong order fails. */
export function teardownOf(
  subject: string | { infraId: string } = writeInstallDir({ name: 'dev', infraId: INFRA_ID }),
  stateDir = scratchDir('state'),
) {
  const prepare = ({ keep, optIns, ...options }: Choices = {}) =>
    preparePlan(
      undefined,
      {
        type: 'teardown',
        ...(typeof subject === 'string' ? { installDir: subject } : { ...subject, cloud: 'aws' }),
        keep,
        optIns,
      },
      { stateDir, pace: { firstPause: 1, dependencyPatience: 0 }, ...options },
    );
  return {
    stateDir,
    preview: async (choices?: Choices) => (await prepare(choices)).preview,
    async apply(choices?: Choices, kill?: AbortSignal) {
      const prepared = await prepare(choices);
      return applyPlan(prepared, { confirm: prepared.plan.confirmName, signal: kill });
    },
  };
}

export async function inventoryOf(more: Partial<ClusterIdentity> = {}) {
  const account = await open();
  const cluster = {
    name: 'dev',
    infraId: INFRA_ID,
    domain: 'dev.example.com',
    ownerTags: [OWNED],
    brought: [],
    broughtKnown: false,
    knownAddresses: [],
    ...more,
  };
  const { resources } = (await takeInventories([account], cluster, signal))[0]!;
  const resource = (id: string) => resources.find(({ ref, label }) => ref.name === id || label === id);
  return {
    resource,
    removal: (id: string) => operate(account, resource(id)!.removal!.operation, resource(id)!.removal!.args),
  };
}

/** As `census` names it. */
export const idOf = ({ kind, namespace, name }: Ref) =>
  kind === 'RecordSet' ? `${namespace} ${name.split('/')[0]}` : name;

export const idsOf = (list: readonly { resource: Ref }[]) =>
  [...new Set(list.map(({ resource }) => idOf(resource)))].toSorted();

export const reasonFor = (list: readonly Leftover[], id: string) =>
  list.find(({ resource }) => idOf(resource) === id)?.reason ?? `${id} is not listed`;

export const without = (ids: readonly string[], gone: readonly string[]) => ids.filter((id) => !gone.includes(id));

export const unfinished = ({ steps }: PlanResult) =>
  steps.filter(({ state }) => state !== 'done' && state !== 'skipped');
