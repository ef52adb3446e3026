import { applyPlan, preparePlan, type Confirmation } from '../../../src/plans';
import type { TeardownRequest } from '../../../src/model/teardown';
import type { Leftover } from '../../../src/model/plan';
import { startAlibaba, type AlibabaLab } from '../../lab/alibaba';
import { REGION, type Resource } from '../../lab/alibaba-account';
import { BASE_DOMAIN, seedCluster, writeInstallDir, type Install } from '../../lab/alibaba-incident';
import { scratchDir } from '../../lab/process';

/** An install directory, or an infra ID. */
type Subject = string | { infraId: string };

/** One server for the enclosing `describe`, emptied before each test. Runs take no real pauses. */
export function useAlibaba() {
  let restoreEnv: () => void;
  const lab = {
    cloud: undefined as unknown as AlibabaLab,
    stateDir: '',
    reset() {
      lab.cloud.reset();
      lab.stateDir = scratchDir('state');
    },
    prepare(subject: Subject, request: Partial<Pick<TeardownRequest, 'keep' | 'optIns' | 'alibabaAccounts'>> = {}) {
      const named = typeof subject === 'string' ? { installDir: subject } : { ...subject, region: REGION };
      let clock = 0;
      const pace = {
        firstPause: 0.01,
        now: () => clock,
        sleep: async () => void (clock += 1000),
        dependencyPatience: 60_000,
      };
      return preparePlan(undefined, { type: 'teardown', ...named, ...request }, { stateDir: lab.stateDir, pace });
    },
    async apply(subject: Subject, request = {}, confirmation: Partial<Confirmation> = {}) {
      const prepared = await lab.prepare(subject, request);
      return applyPlan(prepared, { confirm: prepared.plan.confirmName, ...confirmation });
    },
    account: () => lab.cloud.account,
    /** Installs a cluster that brings nothing, unless told otherwise. */
    prod: (install: Partial<Install> = {}) => {
      const { account } = lab.cloud;
      if (!account.find('domain', BASE_DOMAIN)) account.add('domain', BASE_DOMAIN);
      return seedCluster(account, { name: 'prod', infraId: 'prod-aaaaa', subnet: 1, ...install });
    },
    /** The ids of those that the account still holds. */
    left: (resources: Resource[]) => ids(resources.filter((resource) => lab.cloud.account.has(resource))),
  };
  before(async () => {
    lab.cloud = await startAlibaba();
    restoreEnv = lab.cloud.useEnv();
  });
  beforeEach(() => lab.reset());
  after(() => {
    restoreEnv();
    return lab.cloud.stop();
  });
  return lab;
}

export const OWNED = { 'kubernetes.io/cluster/prod-aaaaa': 'owned' };
export const dirFor = (install: Install, options = {}) => writeInstallDir(scratchDir(), install, options);
export const ids = (resources: Resource[]) => resources.map(({ id }) => id).toSorted();
export const names = (list: Pick<Leftover, 'resource'>[]) => list.map(({ resource }) => resource.name).toSorted();
export const reasonFor = (list: Leftover[], { id }: { id: string }) =>
  list.find(({ resource }) => resource.name === id)?.reason ?? `${id} is not listed`;
