import { DeleteSnapshotCommand, DescribeSnapshotsCommand } from '@aws-sdk/client-ec2';
import * as efs from '@aws-sdk/client-efs';
import { ownerIdsIn } from '../../policy/marks';
import type { Api } from '../api';
import { allPages, ec2Pages, markerPages, stateOf, tagsOf } from '../listing';
import { unlessGone } from '../refusal';
import { ec2Item } from './ec2-item';
import { awsRef, awsRefs, only, type Item, type ResourceType } from './item';

const SNAPSHOT: ResourceType = {
  kind: 'Snapshot',
  category: 'snapshot',
  action: 'Delete snapshot',
  writes: ['ec2:DeleteSnapshot'],
  arn: 'ec2:snapshot',
  list: (api, id) =>
    ec2Pages(
      (page) => api.ec2(new DescribeSnapshotsCommand({ OwnerIds: ['self'], SnapshotIds: only(id), ...page })),
      (page) =>
        page.Snapshots?.map((snapshot) =>
          ec2Item(api, 'Snapshot', snapshot.SnapshotId, snapshot, {
            created: snapshot.StartTime,
            remove: () => api.ec2(new DeleteSnapshotCommand({ SnapshotId: snapshot.SnapshotId })),
          }),
        ),
      { ids: only(id) },
    ),
};

async function mountTargetsOf(api: Api, FileSystemId: string | undefined): Promise<efs.MountTargetDescription[]> {
  const targets = markerPages(
    (page) => api.efs(new efs.DescribeMountTargetsCommand({ FileSystemId, ...page })),
    (page) => page.MountTargets,
  );
  return (await unlessGone(targets)) ?? [];
}

async function fileSystemItem(api: Api, system: efs.FileSystemDescription): Promise<Item> {
  const { FileSystemId } = system;
  const tags = tagsOf(system.Tags);
  // One that no cluster tags shows in the network by its interfaces.
  const targets = ownerIdsIn(tags).length > 0 ? await mountTargetsOf(api, FileSystemId) : [];
  return {
    ref: awsRef('FileSystem', FileSystemId),
    described: system,
    tags,
    state: stateOf(system.LifeCycleState),
    created: system.CreationTime,
    uses: awsRefs('Subnet', ...targets.map(({ SubnetId }) => SubnetId)),
    parts: awsRefs('NetworkInterface', ...targets.map(({ NetworkInterfaceId }) => NetworkInterfaceId)),
    async remove() {
      for (const { MountTargetId } of targets.filter(({ LifeCycleState }) => LifeCycleState !== 'deleting'))
        await unlessGone(api.efs(new efs.DeleteMountTargetCommand({ MountTargetId })));
      await api.efs(new efs.DeleteFileSystemCommand({ FileSystemId }));
    },
  };
}

const FILE_SYSTEM: ResourceType = {
  kind: 'FileSystem',
  category: 'file-system',
  action: 'Delete, with its mount targets, file system',
  writes: ['elasticfilesystem:DeleteMountTarget', 'elasticfilesystem:DeleteFileSystem'],
  arn: 'elasticfilesystem:file-system',
  isRare: true,
  async list(api, FileSystemId) {
    const systems = await markerPages(
      (page) => api.efs(new efs.DescribeFileSystemsCommand({ FileSystemId, ...page })),
      (page) => page.FileSystems,
    );
    return Promise.all(systems.map((system) => fileSystemItem(api, system)));
  },
};

/** The EFS driver makes one for each PersistentVolume, most often in a file system of the user's. */
const ACCESS_POINT: ResourceType = {
  kind: 'AccessPoint',
  category: 'file-system',
  action: 'Delete access point',
  writes: ['elasticfilesystem:DeleteAccessPoint'],
  arn: 'elasticfilesystem:access-point',
  isRare: true,
  list: (api, AccessPointId) =>
    allPages(
      (NextToken: string | undefined) => api.efs(new efs.DescribeAccessPointsCommand({ AccessPointId, NextToken })),
      (page) =>
        page.AccessPoints?.map((point): Item => ({
          ref: awsRef('AccessPoint', point.AccessPointId),
          described: point,
          tags: tagsOf(point.Tags),
          state: stateOf(point.LifeCycleState),
          uses: awsRefs('FileSystem', point.FileSystemId),
          remove: () => api.efs(new efs.DeleteAccessPointCommand({ AccessPointId: point.AccessPointId })),
        })),
      (page) => page.NextToken,
    ),
};

export const STORAGE_TYPES = [SNAPSHOT, FILE_SYSTEM, ACCESS_POINT];
