import { openSession } from '../../../src/app/open';
import {
  applyPlan,
  preparePlan,
  type Confirmation,
  type PlanOptions,
  type PlanRequest,
  type PreparedPlan,
} from '../../../src/plans';
import type { PlanResult } from '../../../src/model/plan';
import { HOUR } from '../../../src/model/time';
import type { FaultProxy } from '../../lab/fault-proxy';
import { scratchDir } from '../../lab/process';

export const statesOf = (result: PlanResult) => result.steps.map(({ state }) => state);
export const namesIn = (list: PlanResult['kept']) => list.map(({ resource }) => resource.name).toSorted();

/** What reached the server that could change it. An access review and a dry run store nothing. */
export const storedWrites = ({ requests }: FaultProxy) =>
  requests.filter(
    ({ method, path, query }) => method !== 'GET' && !path.endsWith('accessreviews') && !query.has('dryRun'),
  );

/** One user with a journal of their own. Pauses are short, and the clock stands still, so that no patience runs out. */
export function userOf(kubeconfig: string, defaults: PlanOptions = {}) {
  const stateDir = scratchDir('state');

  async function prepare(request: PlanRequest, options: PlanOptions = {}) {
    const session = await openSession({ type: 'cluster', kubeconfig });
    const pace = { firstPause: 1, longestPause: 100, surveyPatience: HOUR, now: () => 0, ...options.pace };
    // Closed at once, as when the user switches to another context.
    return preparePlan(session, request, { stateDir, grace: 0, ...defaults, ...options, pace }).finally(() =>
      session.close(),
    );
  }

  const apply = (prepared: PreparedPlan, confirmation: Partial<Confirmation> = {}) =>
    applyPlan(prepared, { confirm: prepared.preview.confirmName, ...confirmation }).finally(() => prepared.close());

  return {
    stateDir,
    prepare,
    apply,
    async preview(request: PlanRequest, options?: PlanOptions) {
      const prepared = await prepare(request, options);
      prepared.close();
      return prepared.preview;
    },
    run: async (request: PlanRequest, options?: PlanOptions, confirmation?: Partial<Confirmation>) =>
      apply(await prepare(request, options), confirmation),
  };
}

/** Cancels a run once a step says that it waits for this. */
export function cancelAt(detail: RegExp): Partial<Confirmation> {
  const cancel = new AbortController();
  return {
    signal: cancel.signal,
    onProgress(progress) {
      if (progress.type === 'step' && detail.test(progress.detail ?? '')) cancel.abort();
    },
  };
}
