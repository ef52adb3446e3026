// The steps that kube/writes can run. Each holds its object's UID, so that it cannot land on a new object of that name.
import { diffOf, type Change, type Original } from '../../model/change';
import { finalizersOf, refOf, uidOf, type KubeObject } from '../../model/object';
import type { Scope, Step } from '../../model/plan';
import { refKey, refLabel } from '../../model/ref';
import { SECOND } from '../../model/time';

/** A write to an API server shows at once, unless something undoes it. */
const WRITE_PATIENCE = 10 * SECOND;

type Identity = Pick<Step, 'id' | 'scope' | 'resource' | 'args' | 'after' | 'irreversible'>;

/** What every step on an object has. `name` tells it from the other steps on that object. */
export function stepOn(scope: Scope, object: KubeObject, name: string): Identity {
  const resource = refOf(object);
  return {
    id: `${name}/${refKey(resource)}`,
    scope,
    resource,
    args: { uid: uidOf(object) },
    after: [],
    irreversible: false,
  };
}

export function patchStep(
  scope: Scope,
  object: KubeObject,
  changes: Change[],
  { name, description, reason }: { name: string; description: string; reason: string },
): Step {
  const step = stepOn(scope, object, name);
  const args = { ...step.args, changes };
  return {
    ...step,
    description,
    reason,
    operation: 'patch',
    args,
    goal: 'present',
    diff: diffOf(changes),
    patience: WRITE_PATIENCE,
  };
}

/** Its diff is added when it is planned, with no more of the object than may be shown. */
export function createStep(scope: Scope, object: KubeObject, reason: string, originals: Original[] = []): Step {
  return {
    ...stepOn(scope, object, 'create'),
    description: `Create ${refLabel(refOf(object))}`,
    reason,
    operation: 'create',
    args: { object, originals },
    goal: 'present',
    patience: WRITE_PATIENCE,
  };
}

export function releaseStep(scope: Scope, object: KubeObject, finalizer: string, reason: string): Step {
  const step = stepOn(scope, object, `release/${finalizer}`);
  const diff = finalizersOf(object).map((name) => `${name === finalizer ? '-' : ' '} ${name}`);
  return {
    ...step,
    description: `Release finalizer ${finalizer} from ${refLabel(step.resource)}`,
    reason,
    operation: 'release-finalizer',
    args: { ...step.args, finalizer },
    goal: 'absent',
    irreversible: true,
    diff: ['@@ metadata.finalizers', ...diff].join('\n'),
    patience: WRITE_PATIENCE,
  };
}

/** Done once the deletion has begun. */
export function deleteStep(scope: Scope, object: KubeObject, reason: string): Step {
  const step = stepOn(scope, object, 'delete');
  const description = `Delete ${refLabel(step.resource)}`;
  return {
    ...step,
    description,
    reason,
    operation: 'delete',
    goal: 'absent',
    irreversible: true,
    patience: WRITE_PATIENCE,
  };
}

export function goneStep(scope: Scope, object: KubeObject, reason: string): Step {
  const step = stepOn(scope, object, 'gone');
  return {
    ...step,
    description: `Wait until ${refLabel(step.resource)} is gone`,
    reason,
    operation: 'gone',
    goal: 'absent',
  };
}

export function inSequence(steps: readonly Step[]): Step[] {
  return steps.map((step, index) => ({
    ...step,
    after: steps.slice(Math.max(0, index - 1), index).map(({ id }) => id),
  }));
}
