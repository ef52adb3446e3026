import { changesAt, holds, originalsAt, pathText, valueAt, type Change } from '../../model/change';
import { conditionOf, conditionsOf } from '../../model/condition';
import { Refusal } from '../../model/driver';
import { at, fieldsAt, textAt, type Fields } from '../../model/field';
import { annotationOf, deletingSince, finalizersOf, refOf, type KubeObject } from '../../model/object';
import { redactObject } from '../../redaction/redact';
import { refLabel } from '../../model/ref';
import { finalizerPatch, guardedPatch } from './json-patch';
import type { Objects } from './objects';
import { withOriginals } from './originals';

/** A write to an object that exists. The driver has already checked that its UID is the planned one. */
export interface ObjectWrite {
  verb: 'patch' | 'update' | 'delete';
  subresource?: string;
  /** Judged on the redacted object. */
  isDone(object: KubeObject, args: Fields): boolean;
  send(objects: Objects, object: KubeObject, uid: string, args: Fields): Promise<unknown>;
}

function requireUnchanged(object: KubeObject, expected: readonly Change[]): void {
  const redacted = redactObject(object);
  for (const { path, from } of expected) {
    const value = valueAt(redacted, path);
    if (!holds(value, from) || !holds(from, value))
      throw new Refusal(
        'changed',
        `${pathText(path)} of ${refLabel(refOf(object))} has changed since the plan was made.`,
      );
  }
}

export const OBJECT_WRITES: Readonly<Record<string, ObjectWrite>> = {
  /** `changes` */
  patch: {
    verb: 'patch',
    isDone: (object, args) => changesAt(args, 'changes').every(({ path, to }) => holds(valueAt(object, path), to)),
    async send(objects, object, uid, args) {
      const changes = changesAt(args, 'changes');
      requireUnchanged(object, changes);
      const whole: Change[] = [];
      for (const { path, to, originals } of changes)
        whole.push({ path, to: await withOriginals(objects, to, originals) });
      return objects.patch(refOf(object), 'json', guardedPatch(object, uid, whole));
    },
  },

  /**
   * Asks a controller for something by setting `fields`, which it erases once it is done. The `marker` annotation
   * outlives them, and the resourceVersion turns a replay into a conflict. `requires` must still be as planned.
   */
  request: {
    verb: 'patch',
    isDone: (object, args) =>
      annotationOf(object, textAt(args, 'marker', 'key') ?? '') === textAt(args, 'marker', 'value'),
    send(objects, object, uid, args) {
      requireUnchanged(object, changesAt(args, 'requires'));
      const annotations = { [textAt(args, 'marker', 'key') ?? '']: textAt(args, 'marker', 'value') };
      const metadata = { uid, resourceVersion: textAt(object.metadata, 'resourceVersion'), annotations };
      return objects.patch(refOf(object), 'merge', { ...fieldsAt(args, 'fields'), metadata }).then((answer) => {
        // A CRD prunes a field that it does not know, and reports success.
        if (holds(answer, fieldsAt(args, 'fields'))) return;
        const names = Object.keys(fieldsAt(args, 'fields')).join(', ');
        throw new Refusal(
          'invalid',
          `The server drops "${names}" from ${object.kind}: its CRD does not have that field.`,
        );
      });
    },
  },

  /** `finalizer` */
  'release-finalizer': {
    verb: 'patch',
    isDone: (object, args) => !finalizersOf(object).includes(textAt(args, 'finalizer') ?? ''),
    send(objects, object, uid, args) {
      if (deletingSince(object) === undefined)
        throw new Refusal('invalid', `${refLabel(refOf(object))} is not being deleted, so its finalizers stay.`);
      return objects.patch(
        refOf(object),
        'json',
        finalizerPatch(uid, finalizersOf(object), textAt(args, 'finalizer') ?? ''),
      );
    },
  },

  /** Of a CertificateSigningRequest, whose spec cannot change. `message` says on what grounds. */
  approve: {
    verb: 'update',
    subresource: 'approval',
    isDone: (object) => conditionOf(object, 'Approved') !== undefined,
    send(objects, object, _uid, args) {
      if (conditionsOf(object).length > 0)
        throw new Refusal('invalid', `${refLabel(refOf(object))} has been denied, or has failed.`);
      const approved = { type: 'Approved', status: 'True', reason: 'RefloatApprove', message: textAt(args, 'message') };
      return objects.approve(refOf(object), { ...object, status: { conditions: [approved] } });
    },
  },

  /** Done once the deletion has begun. `gone` waits for its end. `requires` must be as planned, to the last moment. */
  delete: {
    verb: 'delete',
    isDone: (object) => deletingSince(object) !== undefined,
    send(objects, object, uid, args) {
      const requires = changesAt(args, 'requires');
      requireUnchanged(object, requires);
      return objects.delete(
        refOf(object),
        uid,
        requires.length > 0 ? textAt(object.metadata, 'resourceVersion') : undefined,
      );
    },
  },
};

/** `object`, and the `originals` of what redaction cut from it. */
export function objectToCreate(objects: Objects, args: Fields): Promise<unknown> {
  return withOriginals(objects, at(args, 'object'), originalsAt(args, 'originals'));
}
