// Tells an error from its repetitions by the objects that wait on it.
import { TRUST, WEIGHT } from '../rules/fault';
import type { KubeObject } from '../model/object';
import { UNCLASSIFIED } from './error-class';
import type { Inspection } from './inspection';
import { CLEAR, isBeyond, pathTo, type Candidate, type Stop } from './stops';

/** An error of no class, or about dependents, that names a troubled object only says what it waits for. */
function pointsAt({ fault, stop: speaker }: Candidate, objects: readonly KubeObject[]): boolean {
  if (fault.code !== UNCLASSIFIED.code && fault.code !== 'dependency-in-use') return false;
  const words = new Set(fault.evidence[0]?.text.replace(/^.*?: /, '').split(/[^\w.-]+/));
  return objects.some(({ metadata }) => metadata.name !== speaker.object.metadata.name && words.has(metadata.name));
}

/** An error that a deeper object repeats or explains is that object's, and lends it its weight. */
export function withoutEchoes(candidates: readonly Candidate[], look: (object: KubeObject) => Inspection): Candidate[] {
  const waitsOn = (one: Stop, other: Stop): boolean => look(one.object).links.some(({ to }) => to === other.object);
  // A namespace leads straight to all that it holds, so there what one object waits on is no deeper than it.
  const isAwaitedSibling = (stop: Stop, echo: Candidate): boolean =>
    stop.from === echo.stop.from &&
    pointsAt(echo, [stop.object]) &&
    waitsOn(echo.stop, stop) &&
    !waitsOn(stop, echo.stop);
  const explains = ({ fault, stop }: Candidate, echo: Candidate): boolean => {
    const isCause = fault.code !== 'cause-unknown';
    if (!isBeyond(stop, echo.stop)) return isCause && isAwaitedSibling(stop, echo);
    const between = pathTo(stop).slice(echo.stop.depth + 1);
    return (
      (fault.code === echo.fault.code && fault.weight >= WEIGHT.weak - 3) ||
      (echo.fault.weight < CLEAR && fault.weight >= CLEAR) ||
      (isCause &&
        pointsAt(
          echo,
          between.map(({ object }) => object),
        ))
    );
  };
  const kept = candidates.toSorted((a, b) => a.stop.depth - b.stop.depth);
  return kept.filter((echo) => {
    if (!echo.fault.quoted) return true;
    const sources = kept.filter(
      (source) => !source.isYoung && source.stop.trust >= echo.stop.trust * TRUST.possible && explains(source, echo),
    );
    const best = sources.reduce((most, { score }) => Math.max(most, score), 0);
    for (const source of sources) if (best < echo.score) source.score *= echo.score / best;
    return sources.length === 0;
  });
}
