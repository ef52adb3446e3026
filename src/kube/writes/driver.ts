import { Refusal, type Driver, type Observation, type Operation } from '../../model/driver';
import { flagAt, textAt } from '../../model/field';
import { finalizersOf, uidOf, type KubeObject } from '../../model/object';
import type { Step } from '../../model/plan';
import { redactObject } from '../../redaction/redact';
import { refLabel } from '../../model/ref';
import type { Connection } from '../connection';
import { Objects } from './objects';
import { OBJECT_WRITES, objectToCreate, type ObjectWrite } from './writes';

// A guard also trips on a change that does not matter, such as a status update or a shifted finalizer.
const RACES = 5;
const NOT_THERE = 'The object does not show the change. Something may have undone it.';

/** The object that the step was planned for, or what became of it. Names are reused; a UID is not. */
async function plannedObject(objects: Objects, { resource, args }: Step): Promise<KubeObject | string> {
  const object = await objects.get(resource);
  if (!object) return `${refLabel(resource)} is gone.`;
  if (uidOf(object) === textAt(args, 'uid')) return object;
  return `${refLabel(resource)} is gone. A new object has its name, and is left alone.`;
}

/** A step that is to put something on an object cannot once it is gone, unless its going was the point. */
function whenGone({ goal, args }: Step, detail: string): Observation {
  return goal === 'absent' || flagAt(args, 'mayGo')
    ? { state: goal, detail }
    : { state: 'absent', detail, stalled: true };
}

async function send(objects: Objects, write: ObjectWrite, step: Step): Promise<void> {
  for (let race = 1; ; race += 1) {
    const object = await plannedObject(objects, step);
    if (typeof object === 'string') throw new Refusal('changed', object);
    if (write.isDone(redactObject(object), step.args)) throw new Refusal('changed', 'Someone else has just done it.');
    try {
      await write.send(objects, object, textAt(step.args, 'uid') ?? '', step.args);
      return;
    } catch (error) {
      if (!(error instanceof Refusal && error.why === 'changed') || race === RACES) throw error;
    }
  }
}

function objectOperation(connection: Connection, write: ObjectWrite): Operation {
  return {
    async observe(step, signal) {
      const object = await plannedObject(new Objects(connection, signal), step);
      if (typeof object === 'string') return whenGone(step, object);
      const current = redactObject(object);
      if (write.isDone(current, step.args)) return { state: step.goal, current };
      return { state: step.goal === 'present' ? 'absent' : 'present', current, detail: NOT_THERE };
    },
    permission: (step, signal) =>
      new Objects(connection, signal).requirePermission(write.verb, step.resource, write.subresource),
    check: (step, signal) => send(new Objects(connection, signal, true), write, step),
    act: (step, signal) => send(new Objects(connection, signal), write, step),
  };
}

function createOperation(connection: Connection): Operation {
  const create = async (objects: Objects, { resource, args }: Step): Promise<void> => {
    await objects.create(resource, await objectToCreate(objects, args));
  };
  return {
    async observe({ resource }, signal) {
      return { state: (await new Objects(connection, signal).get(resource)) ? 'present' : 'absent' };
    },
    async permission({ resource }, signal) {
      // The right to create a Secret does not bring the right to see that it is there.
      for (const verb of ['create', 'get']) await new Objects(connection, signal).requirePermission(verb, resource);
    },
    check: (step, signal) => create(new Objects(connection, signal, true), step),
    act: (step, signal) => create(new Objects(connection, signal), step),
  };
}

function goneOperation(connection: Connection): Operation {
  return {
    async observe(step, signal) {
      const object = await plannedObject(new Objects(connection, signal), step);
      if (typeof object === 'string') return whenGone(step, object);
      const finalizers = finalizersOf(object);
      return {
        state: 'present',
        detail: finalizers.length > 0 ? `It is held by ${finalizers.join(', ')}.` : 'It is still there.',
      };
    },
  };
}

export function kubeDriver(connection: Connection): Driver {
  const writes = Object.entries(OBJECT_WRITES).map(([name, write]): [string, Operation] => [
    name,
    objectOperation(connection, write),
  ]);
  return {
    scope: { type: 'kubernetes', id: connection.server },
    operations: { ...Object.fromEntries(writes), create: createOperation(connection), gone: goneOperation(connection) },
  };
}
