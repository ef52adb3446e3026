import type { Diagnosis } from '../model/diagnosis';
import { refOf, type KubeObject } from '../model/object';
import type { Finding } from '../model/report';
import type { Change, Snapshot } from '../model/snapshot';
import { needKey, type Clock, type Need } from '../model/source';
import type { System } from '../rules/pack';
import { formatTime, SECOND } from '../model/time';
import { ClusterList } from './clusters';
import { childrenOf, statusOf, timelineOf } from './details';
import { gapsOf } from './gaps';
import { Scene } from './inquiry';
import { Ledger } from './ledger';
import { Rulebook } from './rulebook';
import { Search } from './search';

export type Diagnoser = (snapshot: Snapshot, clock: Clock) => Diagnosis;

/** All that is remembered of one snapshot from one pass to the next. */
class Examination {
  readonly scene: Scene;
  revision: number;
  private readonly ledger: Ledger;
  private readonly search: Search;
  private readonly clusters: ClusterList;

  constructor(rulebook: Rulebook, snapshot: Snapshot, { now, source }: Clock) {
    this.scene = new Scene(rulebook, snapshot, now, source === 'guessed');
    this.revision = snapshot.revision();
    this.ledger = new Ledger(this.scene);
    this.search = new Search(this.scene, this.ledger);
    this.clusters = new ClusterList(this.scene, this.ledger);
  }

  advance(changes: readonly Change[], { now, source, basis, skew }: Clock): Diagnosis {
    const { scene, search, clusters } = this;
    const { snapshot, rulebook } = scene;
    scene.now = now;
    this.revision = snapshot.revision();
    const changed = scene.apply(changes);
    const outcome = search.run(changed, this.ledger.apply(changes));
    const needs = new Map(outcome.needs);
    const clusterKinds = rulebook.kinds.filter((kind) => kind.isCluster);
    if (this.ledger.clusters.size === 0 && clusterKinds.every((kind) => snapshot.coverage(kind) !== 'not-collected'))
      for (const { group, kind } of rulebook.kinds.filter(({ swept }) => swept)) {
        const need: Need = { type: 'objects', kind: { group, kind } };
        needs.set(needKey(need), need);
      }
    const chainOf = ({ chain }: Finding): KubeObject[] => chain.flatMap((ref) => snapshot.resolve(ref) ?? []);
    const { findings, waiting, otherTrouble } = outcome;
    return {
      report: {
        version: 1,
        time: { now: formatTime(now), source, basis, ...(skew && { skewSeconds: Math.round(skew / SECOND) }) },
        clusters: clusters.update(changed, outcome, needs),
        findings,
        waiting,
        otherTrouble,
        gaps: gapsOf(scene, [...this.ledger.clusters.values()], outcome),
      },
      needs: [...needs.values()],
      status(ref) {
        const object = snapshot.resolve(ref);
        return object && statusOf(object, clusters.healthOf(object), outcome, scene.inquire());
      },
      answer(ref) {
        const object = snapshot.resolve(ref);
        return object && search.answer(object);
      },
      children(ref) {
        const object = snapshot.resolve(ref);
        return object ? childrenOf(object, findings, snapshot, scene.inquire()).map(refOf) : [];
      },
      clusterOf(ref) {
        const object = snapshot.resolve(ref);
        const cluster = object && scene.inquire().clusterOf(object);
        return cluster && refOf(cluster);
      },
      timeline: (finding) => timelineOf(chainOf(finding), scene.inquire()),
    };
  }
}

/**
 * The answer depends only on the snapshot and the time. Called again on the same snapshot, the function redoes
 * only what the changes since then, or the passing time, can have touched.
 */
export function createDiagnoser(systems: readonly System[]): Diagnoser {
  const rulebook = new Rulebook(systems);
  let examination: Examination | undefined;
  return (snapshot, clock) => {
    const scene = examination?.scene;
    const isContinued =
      scene?.snapshot === snapshot && scene.now <= clock.now && scene.isTimeGuessed === (clock.source === 'guessed');
    const changes = examination && isContinued ? snapshot.changesSince(examination.revision) : undefined;
    if (!examination || !changes) examination = new Examination(rulebook, snapshot, clock);
    return examination.advance(changes ?? [], clock);
  };
}
