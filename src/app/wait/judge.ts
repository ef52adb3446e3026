// Whether an object has reached a goal, cannot reach it, or is on its way, as of one diagnosis.
import type { LifecycleStep } from '../../model/diagnosis';
import { UserError } from '../../model/error';
import { textAt } from '../../model/field';
import { isDeleting } from '../../model/object';
import { groupKindOf, refKey, refLabel, sameKind, type Ref } from '../../model/ref';
import type { Finding } from '../../model/report';
import type { Session, Site } from '../../model/session';
import type { Need } from '../../model/source';
import { SECOND } from '../../model/time';
import type { Goal } from '../../model/wait';
import { aboutTarget } from '../../present/report-scope';
import type { Target } from '../target';

/** Each kind has a watch of its own, so for a moment a snapshot may hold half of a change. */
const WATCHES_AGREE = 2 * SECOND;
/** For a controller to take back what it said of an older spec, or a starting server to serve a kind again. */
const CATCH_UP = 30 * SECOND;

export interface Awaited extends Target {
  goal: Goal;
  /** Of the object that was there at the start. */
  uid?: string;
}

export interface Judgement {
  state: 'reached' | 'stuck' | 'moving' | 'unread';
  text: string;
  /** How long it must stay so to end the wait. */
  mustLast?: number;
  /** Past its time limit, with no cause proven. */
  isOverdue?: boolean;
  steps?: LifecycleStep[];
  needs?: Need[];
}

function isServed({ source }: Site, ref: Ref): boolean {
  return source.kindNames().some((kind) => sameKind(kind, groupKindOf(ref)));
}

function judgeGone({ site, ref, goal }: Awaited, isReplaced: boolean): Judgement {
  const mustLast = isServed(site, ref) ? 0 : CATCH_UP;
  const name = refLabel(ref);
  if (goal !== 'deleted') return { state: 'stuck', text: `${name} is gone, so it will never be ${goal}.`, mustLast };
  const text = `${name} is deleted${isReplaced ? ', and something has made a new one of that name' : ''}.`;
  return { state: 'reached', text, mustLast };
}

/** What ails a running cluster does not hold its deletion. */
function holdsDeletion({ chain, affected }: Finding, { site, ref }: Awaited): boolean {
  const start = chain[0] && site.source.snapshot.resolve(chain[0]);
  return (
    [...chain, ...affected].some((one) => refKey(one) === refKey(ref)) || (start !== undefined && isDeleting(start))
  );
}

export function judge(session: Session, awaited: Awaited): Judgement {
  const { site, ref, goal, uid } = awaited;
  const { snapshot } = site.source;
  const [name, link, object] = [refLabel(ref), session.link(), snapshot.resolve(ref)];
  const coverage = snapshot.coverage(groupKindOf(ref), ref.namespace, ref.name);
  if (coverage === 'forbidden') return { state: 'unread', text: `Cannot read ${name}: forbidden.` };
  const isReplaced = goal === 'deleted' && object !== undefined && textAt(object, 'metadata', 'uid') !== uid;
  if (coverage === 'complete' && (!object || isReplaced)) return judgeGone(awaited, isReplaced);
  if (!object || link.state !== 'current')
    return { state: 'unread', text: link.state === 'stale' ? link.reason : `${name} has not been read.` };
  if (goal !== 'deleted' && isDeleting(object))
    return { state: 'stuck', text: `${name} is being deleted, so it will never be ${goal}.` };

  const diagnosis = site.diagnosis();
  const progress = diagnosis.progress(ref, goal);
  if (!progress)
    throw new UserError(
      `A ${ref.kind} does not show its upgrades. Wait for the cluster's own ClusterVersion, HostedCluster or Cluster.`,
    );
  const answer = diagnosis.answer(ref);
  const { findings, waiting } = aboutTarget(session.report(), site, ref, answer);
  const seen = { steps: progress.steps, needs: [...progress.needs, ...(answer?.needs ?? [])] };
  const isAsked = goal !== 'deleted' || isDeleting(object);
  const error = findings.find(
    (finding) => isAsked && finding.severity === 'error' && (goal !== 'deleted' || holdsDeletion(finding, awaited)),
  );
  if (progress.steps.every(({ state }) => state === 'done') && (goal === 'upgraded' || !error))
    return { ...seen, state: 'reached', text: `${name} is ${goal}.`, mustLast: WATCHES_AGREE };
  const isCatchingUp = waiting.some((wait) => wait.catchingUp && refKey(wait.ref) === refKey(ref));
  const stuck = `${name} is stuck, and is not ${goal}.`;
  if (error && !isCatchingUp) {
    const mayBeTakenBack = goal !== 'deleted' && progress.isStatusBehind && error.evidence[0]?.type === 'condition';
    return { ...seen, state: 'stuck', text: stuck, mustLast: mayBeTakenBack ? CATCH_UP : WATCHES_AGREE };
  }
  const isOverdue = isAsked && !isCatchingUp && diagnosis.status(ref)?.health === 'stuck';
  return { ...seen, state: 'moving', text: isOverdue ? stuck : `${name} is not ${goal} yet.`, isOverdue };
}
