// Tells an error from its repetitions by the objects that wait on it.
import type { KubeObject } from '../model/object';
import { isAtLeast } from '../rules/fault';
import { UNCLASSIFIED } from './classifier';
import type { Look } from './inspection';
import { strongerFirst } from './ranking';
import { isBeyond, pathTo, type Candidate, type Visit } from './visits';

const mayOnlyWait = ({ fault }: Candidate): boolean =>
  fault.code === UNCLASSIFIED || fault.code === 'dependency-in-use';

/** An error of no class, or about dependents, that names a troubled object only says what it waits for. */
function pointsAt(candidate: Candidate, objects: readonly KubeObject[]): boolean {
  if (!mayOnlyWait(candidate)) return false;
  const { fault, visit: speaker } = candidate;
  const words = new Set(fault.quote?.split(/[^\w.-]+/));
  return objects.some(({ metadata }) => metadata.name !== speaker.object.metadata.name && words.has(metadata.name));
}

/** An error that a deeper object repeats or explains is that object's, and lends it its rank. Gives each echo's source. */
export function traceEchoes(candidates: readonly Candidate[], look: Look): Map<Candidate, Candidate> {
  const waitsOn = (one: Visit, other: Visit): boolean => look(one.object).links.some(({ to }) => to === other.object);
  // A namespace leads straight to all that it holds, so there what one object waits on is no deeper than it.
  const isAwaitedSibling = (visit: Visit, echo: Candidate): boolean =>
    visit.from === echo.visit.from &&
    waitsOn(echo.visit, visit) &&
    pointsAt(echo, [visit.object]) &&
    !waitsOn(visit, echo.visit);
  const prerequisitesOf = ({ visit }: Candidate): KubeObject[] =>
    look(visit.object).links.flatMap(({ to, isPrerequisite }) => (isPrerequisite ? to : []));
  const underlies = ({ fault, visit }: Candidate, echo: Candidate): boolean => {
    const path = pathTo(visit).map(({ object }) => object);
    const lastOf = (objects: readonly KubeObject[]): number => path.findLastIndex((one) => objects.includes(one));
    return isAtLeast(fault.basis, 'hint') && lastOf(prerequisitesOf(echo)) > lastOf([echo.visit.object]);
  };
  const explains = (source: Candidate, echo: Candidate): boolean => {
    if (underlies(source, echo)) return true;
    if (!echo.fault.mayEcho) return false;
    const { fault, visit } = source;
    const isCause = fault.code !== 'cause-unknown';
    if (!isBeyond(visit, echo.visit)) return isCause && isAwaitedSibling(visit, echo);
    if (fault.code === echo.fault.code && isAtLeast(fault.basis, 'hint')) return true;
    if (!isAtLeast(echo.fault.basis, 'specific') && isAtLeast(fault.basis, 'specific')) return true;
    // A management cluster seldom names what it waits for in its guest.
    if (fault.inGuest) return isCause && mayOnlyWait(echo);
    const between = pathTo(visit).slice(echo.visit.depth + 1);
    return (
      isCause &&
      pointsAt(
        echo,
        between.map(({ object }) => object),
      )
    );
  };
  const echoes = new Map<Candidate, Candidate>();
  for (const echo of candidates.toSorted((a, b) => a.visit.depth - b.visit.depth)) {
    if (!echo.fault.mayEcho && prerequisitesOf(echo).length === 0) continue;
    const [source] = candidates
      .filter(
        (other) =>
          other.hasLasted && other.visit.doubts.possible <= echo.visit.doubts.possible && explains(other, echo),
      )
      .toSorted((a, b) => strongerFirst(a, b) || b.visit.depth - a.visit.depth);
    if (!source) continue;
    echoes.set(echo, source);
    if (strongerFirst(echo, source) < 0) Object.assign(source, { basis: echo.basis, doubts: echo.doubts });
  }
  return echoes;
}
