import { Refusal, type RefusalCause } from '../../model/driver';
import { flagAt, textAt } from '../../model/field';
import { isKubeObject, type KubeObject } from '../../model/object';
import { groupKindOf, refLabel, type Ref } from '../../model/ref';
import type { ApiRequest } from '../client';
import type { Connection } from '../connection';
import { ApiError, hasStatus, LinkError } from '../errors';
import { plural } from '../../text/plural';

const CAUSES: Readonly<Record<number, RefusalCause>> = {
  401: 'denied',
  403: 'denied',
  404: 'changed',
  409: 'changed',
  429: 'throttled',
};
const PATCH_TYPES = { json: 'application/json-patch+json', merge: 'application/merge-patch+json' } as const;

function causeOf({ status, message }: ApiError): RefusalCause {
  // All that the server says of a failed `test`.
  if (status === 422 && /rejected our request|test(ing)? .*failed/i.test(message)) return 'changed';
  // Admission comes before storage, so the write is known not to have landed, and another try would fare no better.
  if (/failed calling webhook|conversion webhook/.test(message)) return 'invalid';
  return CAUSES[status] ?? (status >= 500 ? 'unavailable' : 'invalid');
}

function asRefusal(error: unknown): unknown {
  if (error instanceof ApiError) return new Refusal(causeOf(error), error.message);
  if (!(error instanceof LinkError)) return error;
  return new Refusal(
    error.failure === 'network' || error.failure === 'silent' ? 'unavailable' : 'denied',
    error.message,
  );
}

/** Single objects, unredacted, for one call of an operation. With `dryRun`, no write is stored. */
export class Objects {
  constructor(
    private readonly connection: Connection,
    private readonly signal: AbortSignal,
    private readonly dryRun = false,
  ) {}

  async get(ref: Ref): Promise<KubeObject | undefined> {
    let object: unknown;
    try {
      object = await this.connection.request({ path: await this.connection.pathOf(ref), signal: this.signal });
    } catch (error) {
      // A 404 with no Status comes from something in between, and says nothing of the object.
      if (hasStatus(error, 404) && error.reason !== '') return undefined;
      throw asRefusal(error);
    }
    if (isKubeObject(object)) return object;
    throw new Refusal('unavailable', `The server's answer for ${refLabel(ref)} is not an object.`);
  }

  patch(ref: Ref, type: keyof typeof PATCH_TYPES, body: unknown): Promise<unknown> {
    return this.write(ref, { method: 'PATCH', contentType: PATCH_TYPES[type], body });
  }

  approve(ref: Ref, body: unknown): Promise<unknown> {
    return this.write(ref, { method: 'PUT', body }, '/approval');
  }

  create(ref: Ref, body: unknown): Promise<unknown> {
    return this.write({ ...ref, name: '' }, { method: 'POST', body });
  }

  delete(ref: Ref, uid: string, resourceVersion?: string): Promise<unknown> {
    // A body replaces the options in the query: without `dryRun` in here too, a dry run really deletes.
    const options = {
      preconditions: { uid, resourceVersion },
      propagationPolicy: 'Background',
      ...(this.dryRun && { dryRun: ['All'] }),
    };
    return this.write(ref, { method: 'DELETE', body: { apiVersion: 'v1', kind: 'DeleteOptions', ...options } });
  }

  async requirePermission(verb: string, ref: Ref, subresource?: string): Promise<void> {
    const { connection, signal } = this;
    const kind = groupKindOf(ref);
    let review: unknown;
    try {
      const resource = (await connection.discover(signal)).find(kind)?.plural ?? plural(ref.kind.toLowerCase());
      const name = verb === 'create' ? undefined : ref.name;
      const spec = {
        resourceAttributes: { verb, group: kind.group, resource, subresource, namespace: ref.namespace, name },
      };
      const body = { apiVersion: 'authorization.k8s.io/v1', kind: 'SelfSubjectAccessReview', spec };
      const path = '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews';
      review = await connection.request({ method: 'POST', path, body, signal });
    } catch (error) {
      // Where reviews are not to be had, the dry run still needs the real permission.
      if (hasStatus(error, 403, 404, 405)) return;
      throw asRefusal(error);
    }
    if (flagAt(review, 'status', 'allowed')) return;
    const reason = textAt(review, 'status', 'reason');
    const who = `${connection.user} in context ${connection.context}`;
    throw new Refusal(
      'denied',
      `Cannot ${verb} ${subresource ? `the ${subresource} of ` : ''}${refLabel(ref)}: forbidden for ${who}${reason ? ` (${reason})` : ''}.`,
    );
  }

  private async write(ref: Ref, request: Omit<ApiRequest, 'path'>, below = ''): Promise<unknown> {
    const query = {
      dryRun: this.dryRun ? 'All' : undefined,
      fieldManager: request.method === 'DELETE' ? undefined : 'refloat',
    };
    try {
      return await this.connection.request({
        ...request,
        path: (await this.connection.pathOf(ref)) + below,
        query,
        signal: this.signal,
      });
    } catch (error) {
      throw asRefusal(error);
    }
  }
}
