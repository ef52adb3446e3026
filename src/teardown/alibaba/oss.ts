import { XMLParser } from 'fast-xml-parser';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text as readText } from 'node:stream/consumers';
import { Refusal } from '../../model/driver';
import { at, listAt, textAt, timeAt } from '../../model/field';
import type { Tags } from '../../model/inventory';
import { CALL_TIMEOUT, type Link } from './link';
import { queryText, signedHeaders, type OssRequest } from './oss-signature';
import { CodedRefusal, unlessGone } from './refusal';

interface OssCall extends OssRequest {
  action: string;
}

export interface Bucket {
  name: string;
  createdAt?: number;
}

const parser = new XMLParser({
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  isArray: (_name, path) => /\.(Buckets\.Bucket|TagSet\.Tag|Version|DeleteMarker|Upload)$/.test(String(path)),
});

const escapeXml = (text: string): string => text.replaceAll(/[&<>\r\n]/g, (char) => `&#${char.charCodeAt(0)};`);

/** Object storage. Only the signer is the SDK's: its client cannot be cancelled, and is twenty times the size. */
export class Oss {
  constructor(
    private readonly link: Link,
    private readonly signal: AbortSignal,
  ) {}

  /** The region's buckets. */
  async buckets(prefix = ''): Promise<Bucket[]> {
    const buckets: Bucket[] = [];
    for (let marker: string | undefined = ''; marker !== undefined;) {
      const query = { 'max-keys': '1000', ...(prefix && { prefix }), ...(marker && { marker }) };
      const page = at(await this.call({ action: 'ListBuckets', method: 'GET', query }), 'ListAllMyBucketsResult');
      if (page === undefined) throw new Refusal('invalid', 'ListBuckets: the reply is no list of buckets.');
      for (const bucket of listAt(page, 'Buckets', 'Bucket'))
        if (textAt(bucket, 'Location') === `oss-${this.link.settings.region}`)
          buckets.push({ name: textAt(bucket, 'Name') ?? '', createdAt: timeAt(bucket, 'CreationDate') });
      const next: string | undefined = textAt(page, 'IsTruncated') === 'true' ? textAt(page, 'NextMarker') : undefined;
      if (next === marker) throw new Refusal('invalid', 'ListBuckets: the pages repeat.');
      marker = next;
    }
    return buckets;
  }

  /** Nothing if the bucket is gone. */
  async tags(bucket: string): Promise<Tags | undefined> {
    const reply = await unlessGone(
      this.call({ action: 'GetBucketTags', method: 'GET', bucket, subresource: ['tagging'] }),
    );
    const tags = listAt(reply, 'Tagging', 'TagSet', 'Tag');
    return reply === undefined
      ? undefined
      : Object.fromEntries(tags.map((tag) => [textAt(tag, 'Key') ?? '', textAt(tag, 'Value') ?? '']));
  }

  async isEmpty(bucket: string): Promise<boolean> {
    const pages = await Promise.all([this.firstPage(bucket, 'versions', 1), this.firstPage(bucket, 'uploads', 1)]);
    return pages.flat().length === 0;
  }

  /** The tags stay, so that an interrupted run finds the bucket again. */
  async empty(bucket: string): Promise<void> {
    await this.drain(bucket, 'versions', async (page) => {
      const objects = page.map((entry) => {
        const version = textAt(entry, 'VersionId');
        const key = `<Key>${escapeXml(textAt(entry, 'Key') ?? '')}</Key>`;
        return `<Object>${key}${version ? `<VersionId>${escapeXml(version)}</VersionId>` : ''}</Object>`;
      });
      const body = `<?xml version="1.0" encoding="UTF-8"?><Delete><Quiet>true</Quiet>${objects.join('')}</Delete>`;
      await this.call({ action: 'DeleteMultipleObjects', method: 'POST', bucket, subresource: ['delete'], body });
    });
    await this.drain(bucket, 'uploads', async (page) => {
      for (const upload of page) {
        const [key, subresource] = [textAt(upload, 'Key'), ['uploadId', textAt(upload, 'UploadId')] as const];
        await unlessGone(this.call({ action: 'AbortMultipartUpload', method: 'DELETE', bucket, key, subresource }));
      }
    });
  }

  async deleteBucket(bucket: string): Promise<void> {
    await this.call({ action: 'DeleteBucket', method: 'DELETE', bucket });
  }

  private async firstPage(bucket: string, what: 'versions' | 'uploads', size: number): Promise<unknown[]> {
    const action = what === 'versions' ? 'ListObjectVersions' : 'ListMultipartUploads';
    const query = { [what === 'versions' ? 'max-keys' : 'max-uploads']: String(size) };
    const reply = await this.call({ action, method: 'GET', bucket, subresource: [what], query });
    const result = at(reply, 'ListVersionsResult') ?? at(reply, 'ListMultipartUploadsResult');
    return ['Version', 'DeleteMarker', 'Upload'].flatMap((name) => listAt(result, name));
  }

  /** Removes the first page until there is none, so a bucket of any size takes one page of memory. */
  private async drain(
    bucket: string,
    what: 'versions' | 'uploads',
    remove: (page: unknown[]) => Promise<void>,
  ): Promise<void> {
    for (let previous = ''; ;) {
      const page = await this.firstPage(bucket, what, 1000);
      if (page.length === 0) return;
      if (JSON.stringify(page) === previous)
        throw new Refusal('dependency', `Bucket ${bucket} keeps ${textAt(page, 0, 'Key')} though it was deleted.`);
      previous = JSON.stringify(page);
      await remove(page);
    }
  }

  private call(call: OssCall): Promise<unknown> {
    const { link, signal } = this;
    const { action, method, body } = call;
    return link.send({ action, isRead: method === 'GET', signal }, async () => {
      const url = this.urlOf(call);
      const options = { method, headers: signedHeaders(call, link.settings), agent: link.agentFor(url), signal };
      const response = await new Promise<IncomingMessage>((resolve, reject) => {
        const request = (url.startsWith('https:') ? httpsRequest : httpRequest)(url, options, resolve);
        request.setTimeout(CALL_TIMEOUT, () => request.destroy(new Error('timed out')));
        request.on('error', reject).end(body);
      });
      const reply: unknown = parser.parse(await readText(response));
      const status = response.statusCode ?? 0;
      if (status < 300) return reply;
      const code = textAt(reply, 'Error', 'Code') ?? `HTTP ${status}`;
      throw new CodedRefusal(action, code, status, textAt(reply, 'Error', 'Message'));
    });
  }

  private urlOf(call: OssCall): string {
    const { bucket, key = '' } = call;
    const { endpoint, region } = this.link.settings;
    const root = endpoint
      ? `${endpoint.replace(/\/$/, '')}/${bucket ? `${bucket}/` : ''}`
      : `https://${bucket ? `${bucket}.` : ''}oss-${region}.aliyuncs.com/`;
    return `${root}${key.split('/').map(encodeURIComponent).join('/')}${queryText(call)}`;
  }
}
