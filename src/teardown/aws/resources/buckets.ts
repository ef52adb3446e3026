import {
  DeleteBucketCommand,
  DeleteObjectsCommand,
  GetBucketTaggingCommand,
  ListBucketsCommand,
  ListObjectVersionsCommand,
} from '@aws-sdk/client-s3';
import type { Api } from '../api';
import { allPages, batchesOf, defined, tagsOf } from '../listing';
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

function bucketItem(api: Api, Bucket: string): Item {
  return {
    ref: awsRef('Bucket', Bucket),
    described: { Bucket },
    tags: {},
    async readTags() {
      try {
        return tagsOf((await api.s3(new GetBucketTaggingCommand({ Bucket }))).TagSet);
      } catch (error) {
        if (hasCode(error, /NoSuchTagSet/)) return {};
        throw error;
      }
    },
    async remove() {
      await empty(api, Bucket);
      await api.s3(new DeleteBucketCommand({ Bucket }));
    },
  };
}

export const BUCKET: ResourceType = {
  kind: 'Bucket',
  action: 'Empty and delete bucket',
  async list(api, id) {
    if (id) return [bucketItem(api, id)];
    return allPages(
      (ContinuationToken: string | undefined) =>
        api.s3(new ListBucketsCommand({ BucketRegion: api.region, MaxBuckets: 1000, ContinuationToken })),
      (page) => defined(page.Buckets?.map(({ Name }) => Name)).map((name) => bucketItem(api, name)),
      (page) => page.ContinuationToken,
    );
  },
};
