import { DeleteTagsCommand, type Tag } from '@aws-sdk/client-ec2';
import type { Api } from '../api';
import { tagsOf } from '../listing';
import { awsRef, awsRefs, type Item } from './item';

/** What all of EC2's resources have in common. */
export function ec2Item(
  api: Api,
  kind: string,
  id: string | undefined,
  described: { Tags?: Tag[]; TagSet?: Tag[]; VpcId?: string },
  rest: Partial<Item>,
): Item {
  const ref = awsRef(kind, id);
  return {
    ref,
    described,
    tags: tagsOf(described.Tags ?? described.TagSet),
    vpc: described.VpcId,
    untag: (Key) => api.ec2(new DeleteTagsCommand({ Resources: [ref.name], Tags: [{ Key, Value: 'shared' }] })),
    ...rest,
    uses: [...awsRefs('Vpc', described.VpcId === id ? undefined : described.VpcId), ...(rest.uses ?? [])],
  };
}
