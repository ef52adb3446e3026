import type { LimitFunction } from 'p-limit';
import { StringDecoder } from 'node:string_decoder';
import { at, fieldsAt, listAt, numberAt, textAt } from '../model/field';
import { isKubeObject, namespaceOf, refOf, type KubeObject } from '../model/object';
import { redactObject } from '../redaction/redact';
import { kindKey } from '../model/ref';
import { fieldSelectorOf } from '../model/source';
import type { Store } from '../model/store';
import { SECOND } from '../model/time';
import type { ApiRequest } from './client';
import type { Connection } from './connection';
import { resourcePath } from './discovery';
import { ApiError, hasStatus, LinkError, parseJson, refusal } from './errors';
import { isLeftToAnother, objectsIn, type Scope } from './scope';

export interface Reading {
  connection: Connection;
  store: Store;
  throttle: LimitFunction;
  /** A long list may come from the server's cache, which is a moment behind. A plan must not rest on that. */
  mayReadCache: boolean;
  /** Tells the source's listeners. */
  changed(): void;
}

const PAGE = 500;
/** With the cache at hand, the first page of all namespaces only has to tell how long the list is. */
const SHORT_PAGE = 10;
/** The cache answers in one piece. */
const MOST_FROM_CACHE = 10_000;
// The stored version needs no conversion, so one of the others may still be readable.
const DEAD_CONVERSION = /conversion webhook|storage is \(re\)initializing/;

async function* lines(body: AsyncIterable<Buffer>): AsyncIterable<string[]> {
  const decoder = new StringDecoder();
  let rest = '';
  for await (const chunk of body) {
    const whole = decoder.write(chunk).split('\n');
    whole[0] = rest + whole[0];
    rest = whole.pop() ?? '';
    yield whole;
  }
}

/** The list and watch protocol for one scope. It writes what it reads to the store; retrying is its caller's job. */
export class ListWatch {
  /** Where a watch can go on from. */
  private position?: { apiVersion: string; resourceVersion: string };
  /** A later list must not be older than what the store has seen since. */
  private hasListed = false;

  constructor(
    public scope: Scope,
    private readonly reading: Reading,
  ) {}

  canWatch(): boolean {
    return this.position !== undefined && this.scope.resource.verbs.includes('watch');
  }

  /** Makes the store equal to the server, page by page. */
  async list(signal: AbortSignal): Promise<void> {
    this.position = undefined;
    let first: unknown;
    for (const apiVersion of this.scope.resource.apiVersions) {
      try {
        return await this.listAt(apiVersion, signal);
      } catch (error) {
        first ??= error;
        if (!(first instanceof ApiError && DEAD_CONVERSION.test(first.message))) break;
      }
    }
    throw first;
  }

  /** Returns when the server ends the watch. `opened` is called once it has accepted it. */
  async watch(signal: AbortSignal, opened: () => void): Promise<void> {
    const { position, reading } = this;
    if (!position) return;
    const { watch, watchGrace } = reading.connection.timing;
    const timeoutSeconds = Math.max(1, Math.floor((watch * (0.75 + Math.random() / 4)) / SECOND));
    const query = { watch: 1, resourceVersion: position.resourceVersion, allowWatchBookmarks: true, timeoutSeconds };
    const request = this.request(position.apiVersion, 'PartialObjectMetadata', query, signal);
    const { body } = await reading.connection.open({ ...request, silence: timeoutSeconds * SECOND + watchGrace });
    opened();
    for await (const batch of lines(body)) {
      signal.throwIfAborted();
      for (const line of batch) if (line.trim()) this.apply(parseJson(line), position);
      reading.changed();
    }
  }

  /** The next read is a list. */
  forgetPosition(): void {
    this.position = undefined;
  }

  private apply(event: unknown, position: { apiVersion: string; resourceVersion: string }): void {
    const [type, item] = [textAt(event, 'type'), at(event, 'object')];
    if (!type || type === 'ERROR') {
      this.position = undefined;
      throw type ? refusal(numberAt(item, 'code') ?? 500, item) : new LinkError('network', 'A watch was garbled.');
    }
    position.resourceVersion = textAt(item, 'metadata', 'resourceVersion') ?? position.resourceVersion;
    const object = type === 'BOOKMARK' ? undefined : this.typed(item, position.apiVersion);
    if (!object || isLeftToAnother(this.reading.store, this.scope, object)) return;
    if (type === 'DELETED') this.reading.store.remove(refOf(object));
    else this.put(object);
  }

  private async listAt(apiVersion: string, signal: AbortSignal): Promise<void> {
    const { store } = this.reading;
    const keyOf = (object: KubeObject) => `${namespaceOf(object)}/${object.metadata.name}`;
    const seen = new Set<string>();
    const mayReadCache = this.reading.mayReadCache && !this.hasListed;
    this.hasListed = true;
    const firstLimit = mayReadCache && !this.scope.namespace ? SHORT_PAGE : PAGE;
    let page: unknown;
    do {
      const from = textAt(page, 'metadata', 'continue');
      page = await this.page(apiVersion, { limit: from ? PAGE : firstLimit, continue: from }, signal);
      if (mayReadCache && !from) page = (await this.wholeFromCache(apiVersion, page, signal)) ?? page;
      signal.throwIfAborted();
      for (const item of listAt(page, 'items')) {
        const object = this.typed(item, apiVersion);
        if (!object || isLeftToAnother(store, this.scope, object)) continue;
        seen.add(keyOf(object));
        this.put(object);
      }
      this.reading.changed();
    } while (textAt(page, 'metadata', 'continue'));
    for (const object of objectsIn(store, this.scope)) if (!seen.has(keyOf(object))) store.remove(refOf(object));
    const resourceVersion = textAt(page, 'metadata', 'resourceVersion');
    this.position = resourceVersion ? { apiVersion, resourceVersion } : undefined;
  }

  /**
   * A server lists from its cache at a third of the cost of paging through etcd. The first page came from etcd, so the
   * server is not cut off from it, and the cache must be no older than anything on that page.
   */
  private async wholeFromCache(apiVersion: string, first: unknown, signal: AbortSignal): Promise<unknown> {
    const remaining = numberAt(first, 'metadata', 'remainingItemCount') ?? 0;
    const items = listAt(first, 'items');
    const newest = Math.max(...items.map((item) => Number(textAt(item, 'metadata', 'resourceVersion'))));
    if (remaining <= items.length / 2 || remaining > MOST_FROM_CACHE || !Number.isSafeInteger(newest)) return undefined;
    const whole = await this.page(
      apiVersion,
      { resourceVersion: newest, resourceVersionMatch: 'NotOlderThan' },
      signal,
    );
    // Another count shows that the cache is behind, or that the list is changing. The pages are exact.
    return listAt(whole, 'items').length === items.length + remaining ? whole : undefined;
  }

  private async page(apiVersion: string, query: ApiRequest['query'], signal: AbortSignal): Promise<unknown> {
    const { resource, namespace, name } = this.scope;
    const get = (request: ApiRequest) => this.reading.throttle(() => this.reading.connection.request(request));
    try {
      const page = await get(this.request(apiVersion, 'PartialObjectMetadataList', query, signal));
      if (textAt(page, 'kind') !== undefined && textAt(page, 'kind') !== 'Status') return page;
      throw new ApiError(502, '', 'the answer is not a list');
    } catch (error) {
      if (!hasStatus(error, 403, 405) || !name || (resource.namespaced && !namespace)) throw error;
    }
    // The right to get an object does not include the right to list it.
    try {
      const path = resourcePath(apiVersion, resource.plural, namespace, name);
      return { items: [await get({ path, accept: this.accept('PartialObjectMetadata'), signal })] };
    } catch (error) {
      if (hasStatus(error, 404)) return { items: [] };
      throw error;
    }
  }

  private request(apiVersion: string, metadataAs: string, query: ApiRequest['query'], signal: AbortSignal): ApiRequest {
    const { resource, namespace, name, having } = this.scope;
    const fieldSelector = name
      ? fieldSelectorOf({ field: 'metadata.name', value: name })
      : having && fieldSelectorOf(having);
    const path = resourcePath(apiVersion, resource.plural, namespace);
    return { path, query: { ...query, fieldSelector }, accept: this.accept(metadataAs), signal };
  }

  // There is no fallback to plain JSON: a server that cannot leave out a Secret's data must send nothing.
  private accept(metadataAs: string): string | undefined {
    const isSecret = kindKey(this.scope.resource) === 'Secret';
    return isSecret ? `application/json;as=${metadataAs};g=meta.k8s.io;v=v1` : undefined;
  }

  /** The items of a built-in list have no kind, and metadata has the wrong one. */
  private typed(item: unknown, apiVersion: string): KubeObject | undefined {
    const identity = { apiVersion, kind: this.scope.resource.kind };
    const isTyped = at(item, 'kind') === identity.kind && at(item, 'apiVersion') === apiVersion;
    const object = isTyped ? item : { ...identity, ...fieldsAt(item), ...identity };
    return isKubeObject(object) ? object : undefined;
  }

  /** An unchanged object keeps its identity, so that listing again causes no new diagnosis. */
  private put(object: KubeObject): void {
    const { store } = this.reading;
    const known = store.get(this.scope.resource, namespaceOf(object), object.metadata.name);
    const version = textAt(object.metadata, 'resourceVersion');
    const same =
      version && known?.apiVersion === object.apiVersion && textAt(known.metadata, 'resourceVersion') === version;
    if (!same) store.put(redactObject(object));
  }
}
