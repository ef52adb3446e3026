import type { Observation, Operation } from '../model/driver';
import { textAt } from '../model/field';
import { isDeleting, uidOf } from '../model/object';
import type { Step } from '../model/plan';
import { groupKindOf, refKey, refLabel } from '../model/ref';
import type { Site } from '../model/session';
import { needOf } from '../rules/remedies/context';
import type { PlanConnection } from './plan-connection';
import { problemsOf } from './reconcile-steps';

function judgeMovement(site: Site, { resource: target, args }: Step): Observation {
  const { snapshot } = site.source;
  const label = refLabel(target);
  const object = snapshot.resolve(target);
  if (snapshot.coverage(groupKindOf(target), target.namespace, target.name) !== 'complete')
    return { state: 'unknown', detail: `${label} cannot be read.` };
  if (!object || uidOf(object) !== textAt(args, 'uid')) return { state: 'present', detail: `${label} is gone.` };
  const diagnosis = site.diagnosis();
  const [trouble] = problemsOf({ diagnosis, target });
  const lagging = diagnosis.report.waiting.find(({ ref, catchingUp }) => catchingUp && refKey(ref) === refKey(target));
  const { health = 'unknown', phase = 'unknown' } = diagnosis.status(target) ?? {};
  const moves = !trouble && !lagging && !isDeleting(object) && (health === 'healthy' || health === 'progressing');
  return { state: moves ? 'present' : 'absent', detail: trouble?.summary ?? lagging?.text ?? `${label} is ${phase}.` };
}

/** Follows an object that a remedy was to free, in a diagnosis that stays current. */
export function workMoves(live: Pick<PlanConnection, 'watch'>): Operation {
  return {
    async observe(step) {
      const session = await live.watch();
      // Once no finding leads to it, nothing else keeps it read.
      await session.want(step.id, [needOf(step.resource)]);
      const link = session.link();
      if (link.state === 'stale') return { state: 'unknown', detail: `The cluster does not answer: ${link.reason}` };
      return judgeMovement(session.site(), step);
    },
  };
}
