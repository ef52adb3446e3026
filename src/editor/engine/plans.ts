import { UserError } from '../../model/error';
import { locate } from '../../model/guest';
import type { AllLeaksRequest, LeakRequest, MarkedCluster } from '../../model/leaks';
import { isDeleting } from '../../model/object';
import type { PlanProgress, PlanResult } from '../../model/plan';
import type { ClusterSummary } from '../../model/report';
import type { SourceId, Sourced } from '../../model/source-id';
import type { PlanOptions, PlanRequest, PreparedPlan, RunSummary } from '../../plans';
import { inEditorWords, planInEditorWords } from './editor-words';
import type { Engine, HeldSource } from './engine';
import type { Call } from './protocol';
import { HEALTH_ORDER } from '../../present/report-scope';
import { located, type Subject } from '../../present/subject';

export interface PlanAim {
  request: PlanRequest;
  /** That of the request's target, if it has one. */
  source?: SourceId;
}

export interface PlanOrder extends PlanAim {
  options: Pick<PlanOptions, 'awsProfiles' | 'awsAccounts' | 'readOnlyContexts'>;
}

export interface ShownPlan {
  result: PlanResult;
  text: string;
  /** Applies it. Absent for a plan that is blocked, refused, empty or over. */
  handle?: number;
  refusal?: string;
}

export interface ShownLeaks {
  text: string;
  /** Of the clusters that are gone. Each command is a line of the text. */
  teardowns: (MarkedCluster['teardowns'][number] & { infraId: string })[];
}

export interface ShownRun {
  text: string;
  result: PlanResult;
  /** Absent in an older journal. */
  order?: PlanOrder;
}

const linesInEditorWords = (text: string): string => text.split('\n').map(inEditorWords).join('\n');

export interface PlansService {
  clusters(): Sourced<Pick<ClusterSummary, 'ref' | 'site' | 'health' | 'phase'>>[];
  /** Each finalizer that holds up an object of some finding, whether or not that finding offers to release it. */
  blockedFinalizers(): Sourced<Subject>[];
  /** Absent where the value is free text. */
  flagChoices(input: { remedy: string; flag: string; target: Sourced<Subject> }): Promise<string[] | undefined>;
  prepare(order: PlanOrder, call: Call): Promise<ShownPlan>;
  apply(
    input: { handle: number; confirm: string; reason?: string; readOnlyContexts: string[] },
    call: Call<PlanProgress>,
  ): Promise<ShownPlan>;
  discard(handle: number): void;
  leaks(request: LeakRequest, call: Call): Promise<string>;
  allLeaks(request: AllLeaksRequest, call: Call): Promise<ShownLeaks>;
  pastRuns(): Promise<RunSummary[]>;
  pastRun(id: string): Promise<ShownRun>;
  /** As Markdown. */
  handOver(id: string): Promise<string>;
  /** Those in the user's AWS config and credentials files. */
  awsProfiles(): Promise<string[]>;
}

function blockedFinalizersIn({ source, session }: HeldSource): Sourced<Subject>[] {
  return session.report().findings.flatMap(({ site, chain, affected }) => {
    return [...chain.toReversed(), ...affected].flatMap((ref) => {
      const there = locate(ref, site);
      const holder = session.site(there.site);
      const object = holder.source.snapshot.resolve(there.ref);
      const finalizers = (object && isDeleting(object) && holder.diagnosis().status(there.ref)?.finalizers) || [];
      return finalizers.flatMap(({ name, blocked }) => (blocked ? { source, ref, site, finalizer: name } : []));
    });
  });
}

/** A prepared plan stays here with its own connection, so that no change of the sources or the kubeconfig can redirect it. */
export function plansService(engine: Engine): PlansService {
  const waiting = new Map<number, PreparedPlan>();
  let handles = 0;
  const plans = (): Promise<typeof import('../../plans')> => import('../../plans');
  const take = (handle: number): PreparedPlan | undefined => {
    const prepared = waiting.get(handle);
    waiting.delete(handle);
    return prepared;
  };

  return {
    clusters: () =>
      engine
        .someSources()
        .flatMap(({ source, session }) =>
          session.report().clusters.map(({ ref, site, health, phase }) => ({ source, ref, site, health, phase })),
        )
        .toSorted((a, b) => HEALTH_ORDER.indexOf(a.health) - HEALTH_ORDER.indexOf(b.health)),
    blockedFinalizers: () => engine.someSources().flatMap(blockedFinalizersIn),
    async flagChoices({ remedy, flag, target }) {
      const { source, ref, site } = located(target);
      const { remedyNamed } = await import('../../plans/remedies');
      const object = engine.session(source).site(site).source.snapshot.resolve(ref);
      return object ? remedyNamed(remedy).choices?.(flag, object) : [];
    },
    async prepare({ request, source, options }, { signal, progress }) {
      const session = source && engine.session(source);
      const { preparePlan, planText } = await plans();
      const onProgress = (update: PlanProgress): void =>
        progress(update.type === 'note' ? update.message : update.description);
      const prepared = await preparePlan(session, request, { ...options, dryRun: true, signal, onProgress });
      const { refusal } = prepared;
      const result = planInEditorWords(prepared.preview);
      const shown = { result, refusal, text: planText(result) };
      if (refusal || signal.aborted || result.outcome !== 'previewed' || result.steps.length === 0) {
        prepared.close();
        return shown;
      }
      waiting.set(++handles, prepared);
      return { ...shown, handle: handles };
    },
    async apply({ handle, confirm, reason, readOnlyContexts }, { signal, progress }) {
      const prepared = take(handle);
      if (!prepared) throw new UserError('This plan is no longer held. Nothing was changed. Plan again.');
      try {
        const { applyPlan, planText } = await plans();
        const result = planInEditorWords(
          await applyPlan(prepared, { confirm, reason, readOnlyContexts, signal, onProgress: progress }),
        );
        return { result, text: planText(result) };
      } finally {
        prepared.close();
      }
    },
    discard: (handle) => take(handle)?.close(),
    async leaks(request, { signal, progress: onProgress }) {
      const [{ findLeaks }, { leaksText }] = await Promise.all([
        import('../../plans/leaks'),
        import('../../present/leaks-text'),
      ]);
      return linesInEditorWords(leaksText(await findLeaks(request, { signal, onProgress })));
    },
    async allLeaks(request, { signal, progress: onProgress }) {
      const [{ findAllLeaks }, { allLeaksText }] = await Promise.all([
        import('../../plans/leaks'),
        import('../../present/leaks-text'),
      ]);
      const report = await findAllLeaks(request, { signal, onProgress });
      const teardowns = report.clusters.flatMap(({ id, teardowns: each }) =>
        each.map((one) => ({ ...one, infraId: id })),
      );
      return { text: linesInEditorWords(allLeaksText(report)), teardowns };
    },
    pastRuns: async () => (await plans()).pastRuns(),
    async pastRun(id) {
      const { pastRun, pastRunText } = await plans();
      const run = await pastRun(id);
      const result = planInEditorWords(run.result);
      const { request, awsProfiles } = run.entries.find((entry) => entry.type === 'run')?.asked ?? {};
      const order = request && { request, options: { awsProfiles } };
      return { text: pastRunText({ ...run, result }), result, order };
    },
    async handOver(id) {
      const [{ pastRun }, { handOver }] = await Promise.all([plans(), import('../../present/hand-over')]);
      return handOver(await pastRun(id));
    },
    awsProfiles: async () => (await plans()).awsProfileNames(),
  };
}
