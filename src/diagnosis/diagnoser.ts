import type { BareDiagnosis } from '../model/diagnosis';
import { refOf } from '../model/object';
import { rememberingFor } from '../model/remember';
import type { Change, Snapshot } from '../model/snapshot';
import { needKey, type Clock, type Need } from '../model/source';
import { formatTime, SECOND } from '../model/time';
import type { GuestAnswers } from '../rules/guest';
import type { Pack } from '../rules/pack';
import { ClusterList } from './clusters';
import { childrenOf, statusOf, timelineOf } from './details';
import { followTrails } from './follow-trails';
import { gapsOf } from './gaps';
import { SearchContext } from './inquiry';
import { preflight } from './preflight';
import { progressOf } from './progress';
import { Rulebook } from './rulebook';
import { Search } from './search';
import { StartIndex } from './start-index';

export type Diagnoser = (snapshot: Snapshot, clock: Clock, guestAnswers?: GuestAnswers) => BareDiagnosis;

const NO_ANSWERS: GuestAnswers = new Map();

/** Every context and every site of a dump asks the same of it. */
const rulebookOf = rememberingFor((packs: readonly Pack[]) => new Rulebook(packs));

/** All that is remembered of one snapshot from one pass to the next. */
class Examination {
  readonly context: SearchContext;
  revision: number;
  private readonly starts: StartIndex;
  private readonly search: Search;
  private readonly clusters: ClusterList;

  constructor(rulebook: Rulebook, snapshot: Snapshot, { now, source }: Clock) {
    this.context = new SearchContext(rulebook, snapshot, now, source === 'guessed');
    this.revision = snapshot.revision();
    this.starts = new StartIndex(this.context);
    this.search = new Search(this.context, this.starts);
    this.clusters = new ClusterList(this.context, this.starts);
  }

  advance(changes: readonly Change[], { now, source, basis, skew }: Clock, guestAnswers: GuestAnswers): BareDiagnosis {
    const { context, search, clusters } = this;
    const { snapshot, rulebook } = context;
    context.now = now;
    this.revision = snapshot.revision();
    const changed = context.apply(changes);
    for (const cell of context.takeGuestAnswers(guestAnswers)) changed.add(cell);
    const result = search.run(changed, this.starts.apply(changes));
    const needs = new Map(result.needs);
    const clusterKinds = rulebook.kinds.filter(({ isCluster, watched }) => isCluster && watched);
    if (this.starts.clusters.size === 0 && clusterKinds.every((kind) => snapshot.coverage(kind) !== 'not-collected'))
      for (const { group, kind } of rulebook.kinds.filter(({ swept }) => swept)) {
        const need: Need = { type: 'objects', kind: { group, kind } };
        needs.set(needKey(need), need);
      }
    const { findings, waiting, otherTrouble } = result;
    return {
      report: {
        version: 1,
        time: { now: formatTime(now), source, basis, ...(skew && { skewSeconds: Math.round(skew / SECOND) }) },
        clusters: clusters.update(changed, result, needs),
        findings,
        waiting,
        otherTrouble,
        gaps: gapsOf(context, [...this.starts.clusters.values()], result),
      },
      needs: [...needs.values()],
      trails: result.trails,
      follow: (trails, site) => followTrails(trails, site, context),
      guestAccess(ref) {
        const cluster = snapshot.resolve(ref);
        return cluster && rulebook.ask(cluster, (rules) => rules.guestAccess?.(cluster));
      },
      status(ref) {
        const object = snapshot.resolve(ref);
        return object && statusOf(object, clusters.healthOf(object), result, context.inquire());
      },
      answer(ref) {
        const object = snapshot.resolve(ref);
        return object && search.answer(object);
      },
      preflight(ref, operation) {
        const object = snapshot.resolve(ref);
        return object && preflight(object, operation, context);
      },
      children(ref) {
        const object = snapshot.resolve(ref);
        return object ? childrenOf(object, findings, snapshot, context.inquire()).map(refOf) : [];
      },
      clusterOf(ref) {
        const object = snapshot.resolve(ref);
        const cluster = object && context.inquire().clusterOf(object);
        return cluster && refOf(cluster);
      },
      progress(ref, goal) {
        const object = snapshot.resolve(ref);
        return object && progressOf(object, goal, context.inquire());
      },
      timeline: ({ chain }) =>
        timelineOf(
          chain.flatMap((ref) => snapshot.resolve(ref) ?? []),
          context.inquire(),
        ),
    };
  }
}

/**
 * The answer depends only on the snapshot and the time. Called again on the same snapshot, the function redoes
 * only what the changes since then, or the passing time, can have touched.
 */
export function createDiagnoser(packs: readonly Pack[]): Diagnoser {
  const rulebook = rulebookOf(packs);
  let examination: Examination | undefined;
  return (snapshot, clock, guestAnswers = NO_ANSWERS) => {
    const context = examination?.context;
    const isContinued =
      context?.snapshot === snapshot &&
      context.now <= clock.now &&
      context.isTimeGuessed === (clock.source === 'guessed');
    const changes = examination && isContinued ? snapshot.changesSince(examination.revision) : undefined;
    if (!examination || !changes) examination = new Examination(rulebook, snapshot, clock);
    return examination.advance(changes ?? [], clock, guestAnswers);
  };
}
