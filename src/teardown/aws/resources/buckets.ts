import {
  DeleteBucketCommand,
  DeleteObjectsCommand,
  GetBucketTaggingCommand,
  ListBucketsCommand,
  ListObjectVersionsCommand,
} from '@aws-sdk/client-s3';
import type { Api } from '../api';
import { allPages, batchesOf, tagsOf } from '../listing';
import { AwsRefusal, hasCode } from '../refusal';
import { awsRef, type Item, type ResourceType } from './item';

const KEYS_A_CALL = 1000;

/** Deletes a page at a time, since a registry's bucket holds more keys than are worth keeping in memory. */
async function empty(api: Api, Bucket: string): Promise<void> {
  for (let previous = ''; ;) {
    const { Versions = [], DeleteMarkers = [] } = await api.s3(new ListObjectVersionsCommand({ Bucket }));
    const objects = [...Versions, ...DeleteMarkers].map(({ Key, VersionId }) => ({ Key, VersionId }));
    // If nothing went, deleting the bucket reports it.
    if (objects.length === 0 || JSON.stringify(objects) === previous) return;
    previous = JSON.stringify(objects);
    for (const Objects of batchesOf(objects, KEYS_A_CALL)) {
      const { Errors = [] } = await api.s3(new DeleteObjectsCommand({ Bucket, Delete: { Objects, Quiet: true } }));
      const [failure] = Errors.filter(({ Code }) => !Code?.startsWith('NoSuch'));
      if (failure)
        throw new AwsRefusal(
          failure.Code ?? '',
          `DeleteObjects failed for ${failure.Key}: ${failure.Code}: ${failure.Message}`,
        );
    }
  }
}

function bucketItem(api: Api, Bucket: string, created?: Date): Item {
  return {
    ref: awsRef('Bucket', Bucket),
    described: { Bucket },
    tags: {},
    created,
    async readTags() {
      try {
        return tagsOf((await api.s3(new GetBucketTaggingCommand({ Bucket }))).TagSet);
      } catch (error) {
        if (hasCode(error, /NoSuchTagSet/)) return {};
        throw error;
      }
    },
    empty: () => empty(api, Bucket),
    remove: () => api.s3(new DeleteBucketCommand({ Bucket })),
  };
}

export const BUCKET: ResourceType = {
  kind: 'Bucket',
  category: 'bucket',
  action: 'Delete bucket',
  writes: ['s3:DeleteBucket'],
  async list(api, id) {
    if (id) return [bucketItem(api, id)];
    return allPages(
      (ContinuationToken: string | undefined) =>
        api.s3(new ListBucketsCommand({ BucketRegion: api.region, MaxBuckets: 1000, ContinuationToken })),
      (page) => page.Buckets?.flatMap(({ Name, CreationDate }) => (Name ? bucketItem(api, Name, CreationDate) : [])),
      (page) => page.ContinuationToken,
    );
  },
  async describe(api, { ref }) {
    const first = await api.s3(new ListObjectVersionsCommand({ Bucket: ref.name, MaxKeys: 1 }));
    return first.Versions?.length || first.DeleteMarkers?.length ? {} : { state: 'empty' };
  },
};
