import RPCClient from '@alicloud/pop-core/lib/rpc.js';
import { Refusal } from '../../model/driver';
import { at, listAt, numberAt, textAt, type Fields } from '../../model/field';
import { CALL_TIMEOUT, type Link } from './link';
import { CodedRefusal } from './refusal';

const PRODUCTS = {
  sts: { version: '2015-04-01', regional: false },
  ram: { version: '2015-05-01', regional: false },
  resourcemanager: { version: '2020-03-31', regional: false },
  alidns: { version: '2015-01-09', regional: false },
  pvtz: { version: '2018-01-01', regional: false },
  tag: { version: '2018-08-28', regional: true },
  ecs: { version: '2014-05-26', regional: true },
  slb: { version: '2014-05-15', regional: true },
  vpc: { version: '2016-04-28', regional: true },
} as const;

export type Product = keyof typeof PRODUCTS;

// In these regions, Alibaba's own SDKs send load balancer and tag calls to the central host.
const CENTRAL_REGIONS = /^(cn-(qingdao|beijing|hangzhou|shanghai|shenzhen|hongkong)|ap-southeast-1|us-(east|west)-1)$/;

export function hostFor(product: Product, region: string): string {
  const isCentral = (product === 'slb' || product === 'tag') && CENTRAL_REGIONS.test(region);
  return `${product}${PRODUCTS[product].regional && !isCentral ? `.${region}` : ''}.aliyuncs.com`;
}

export interface Listing {
  product: Product;
  action: string;
  /** Where the reply holds its items. */
  items: readonly string[];
  /** By page number with this size, or by token with these parameters. */
  paging: number | Fields;
  /** What the request and the reply call that token, if not `NextToken`. */
  tokenName?: string;
}

interface Page {
  items: readonly unknown[];
  total?: number;
  next?: string;
}

const LIST_ATTEMPTS = 8;

const tokenNameOf = (listing: Listing): string => listing.tokenName ?? 'NextToken';

/** The products that speak Alibaba's RPC protocol, which are all but OSS. */
export class Rpc {
  constructor(
    private readonly link: Link,
    private readonly signal: AbortSignal,
  ) {}

  call(product: Product, action: string, params: Fields = {}): Promise<unknown> {
    const { link, signal } = this;
    const { credentials, region } = link.settings;
    const { version, regional } = PRODUCTS[product];
    const endpoint = link.settings.endpoint ?? `https://${hostFor(product, region)}`;
    // The SDK would send the text "undefined".
    const given = Object.entries({ RegionId: regional ? region : undefined, ...params }).filter(
      ([, value]) => value !== undefined,
    );
    // With GET, the signed URL would be in every error message.
    const options = {
      method: 'POST',
      timeout: CALL_TIMEOUT,
      agent: link.agentFor(endpoint),
      beforeRequest: (request: object) => ({ ...request, signal }),
    };

    return link.send({ action, isRead: /^(Describe|List|Get)/.test(action), signal }, async () => {
      const [body, exchange] = await new RPCClient({ ...credentials, endpoint, apiVersion: version }, true)
        .request(action, Object.fromEntries(given), options)
        .catch((error: unknown) => {
          const code = textAt(error, 'data', 'Code');
          const status = numberAt(error, 'entry', 'response', 'statusCode') ?? 0;
          if (code) throw new CodedRefusal(action, code, status, textAt(error, 'data', 'Message'));
          throw error instanceof Error ? error : new Error('the reply is not JSON');
        });
      // The SDK takes any JSON without a code for success.
      const status = numberAt(exchange, 'response', 'statusCode') ?? 0;
      if (status >= 300) throw new CodedRefusal(action, `HTTP ${status}`, status);
      return body;
    });
  }

  list(listing: Listing, params: Fields = {}): Promise<unknown[]> {
    const { paging } = listing;
    return typeof paging === 'number'
      ? this.listByNumber(listing, { ...params, PageSize: paging }, paging)
      : this.listByToken(listing, { ...params, ...paging });
  }

  private async page(listing: Listing, params: Fields): Promise<Page> {
    const { product, action, items } = listing;
    const body = await this.call(product, action, params);
    const total = numberAt(body, 'TotalCount') ?? numberAt(body, 'TotalItems');
    if (!Array.isArray(at(body, ...items)) && total !== 0)
      throw new Refusal('invalid', `${action}: the reply holds no ${items.join('.')}.`);
    return { items: listAt(body, ...items), total, next: textAt(body, tokenNameOf(listing)) };
  }

  /** A deletion moves later items to a page that was already read, so a changed total starts the list over. */
  private async listByNumber(listing: Listing, params: Fields, size: number): Promise<unknown[]> {
    for (let attempt = 0; attempt < LIST_ATTEMPTS; attempt += 1) {
      const all: unknown[] = [];
      let expected: number | undefined;
      for (let number = 1; ; number += 1) {
        const { items, total } = await this.page(listing, { ...params, PageNumber: number });
        if (number > 1 && total !== expected) break;
        expected = total;
        all.push(...items);
        if (items.length === 0 || (total === undefined ? items.length < size : all.length >= total)) return all;
      }
    }
    throw new Refusal('unavailable', `${listing.action}: the list kept changing while its pages were read.`);
  }

  private async listByToken(listing: Listing, params: Fields): Promise<unknown[]> {
    const all: unknown[] = [];
    const tokens = new Set<string | undefined>();
    for (let token: string | undefined; !tokens.has(token);) {
      tokens.add(token);
      const { items, next } = await this.page(listing, { ...params, [tokenNameOf(listing)]: token });
      all.push(...items);
      if (!next) return all;
      token = next;
    }
    throw new Refusal('invalid', `${listing.action}: the pages repeat.`);
  }
}

/** Some ids are 64-bit numbers, which the SDK gives as objects that print every digit. */
export function idAt(item: unknown, field: string): string {
  const id = at(item, field);
  return id === undefined ? '' : (id as { toString(): string }).toString();
}
