// The marks that each creator leaves on a resource.
import { capaTag, clusterTag, namesTagged, ownersIn } from '../../cloud/cluster-tags';
import { Refusal } from '../../model/driver';
import { fieldsAt, type Fields } from '../../model/field';
import type { Cloud, CloudItem, Tags } from '../../model/inventory';
import { refLabel, type Ref } from '../../model/ref';

export const HYPERSHIFT_TAG = 'hypershift.openshift.io/infra-id';
/** Alibaba's cloud controller puts the infra ID in this tag of a Service's load balancer. */
const ALIBABA_SERVICE_TAG = 'ack.aliyun.com';
/** And this one on a load balancer that the user lent to a Service. */
export const REUSED_TAG = 'kubernetes.reused.by.user';
const CCOCTL_TAG = 'openshift.io/cloud-credential-operator/';
const BALANCER_CONTROLLER_TAG = 'elbv2.k8s.aws/cluster';
const PERSISTENT_VOLUME_TAG = /^(kubernetes\.io\/created-for\/|CSIVolumeName$|ebs\.csi\.aws\.com\/|k8s\.aliyun\.com$)/;
/** AWS Backup and Data Lifecycle Manager copy a resource's tags to its backups. */
const BACKUP_TAG = /^aws:(backup|dlm):/;
// ccoctl names a RAM user or policy `<name>-<namespace>-<secret>`.
const CCOCTL_NAME = /^(.+?)-openshift-(machine-api|image-registry|ingress|cluster-csi|cloud-)/;

export function ownerTagsOf(cloud: Cloud, infraId: string): Tags[] {
  const others: Tags[] =
    cloud === 'aws'
      ? [{ [capaTag(infraId)]: 'owned' }, { [HYPERSHIFT_TAG]: infraId }]
      : [{ [ALIBABA_SERVICE_TAG]: infraId }];
  return [{ [clusterTag(infraId)]: 'owned' }, ...others];
}

/** The infra IDs that these tags name as the owner. */
export function ownerIdsIn(tags: Tags): string[] {
  return [...new Set([...ownersIn(tags), ...[HYPERSHIFT_TAG, ALIBABA_SERVICE_TAG].flatMap((key) => tags[key] || [])])];
}

/** A mark that holds a name of the user's choosing, which a reinstall may use again. */
export interface NameMark {
  maker: 'ccoctl' | 'the AWS Load Balancer Controller';
  name: string;
  /** What bears it, as the start of a sentence. */
  text: string;
  /** The resource is only named as that maker would name it. */
  isNameAlone?: boolean;
}

export function nameMarkOf({ ref, category, tags, description = '', isNeverTagged }: CloudItem): NameMark | undefined {
  const [ccoctl] = namesTagged(tags, CCOCTL_TAG, 'owned');
  if (ccoctl) return { maker: 'ccoctl', name: ccoctl, text: `Tagged ${CCOCTL_TAG}${ccoctl}=owned` };
  const controller = tags[BALANCER_CONTROLLER_TAG];
  if (controller) {
    const text = `Tagged ${BALANCER_CONTROLLER_TAG}=${controller}`;
    return { maker: 'the AWS Load Balancer Controller', name: controller, text };
  }
  const name = isNeverTagged && (category === 'user' || category === 'policy') && CCOCTL_NAME.exec(ref.name)?.[1];
  if (!name) return undefined;
  const isNameAlone = !description.includes('ccoctl');
  return { maker: 'ccoctl', name, isNameAlone, text: `Named ${isNameAlone ? '' : 'and described '}for ${name}` };
}

export function hasCapaMark(tags: Tags, infraId = ''): boolean {
  return tags[capaTag(infraId)] === 'owned';
}

export function isForPersistentVolume({ tags, label = '' }: Pick<CloudItem, 'tags' | 'label'>): boolean {
  return Object.keys(tags).some((key) => PERSISTENT_VOLUME_TAG.test(key)) || /^pvc-[\da-f-]{36}$/.test(label);
}

export function isBackup({ tags }: CloudItem): boolean {
  return Object.keys(tags).some((key) => BACKUP_TAG.test(key));
}

/** The tags that bear on whose a resource is, sorted. A step carries them, and acts only if they are still so. */
export function marksAmong(tags: Tags, ownerKeys: readonly string[]): Tags {
  const bears = (key: string): boolean =>
    [...ownerKeys, REUSED_TAG, BALANCER_CONTROLLER_TAG].includes(key) ||
    key.startsWith(CCOCTL_TAG) ||
    PERSISTENT_VOLUME_TAG.test(key) ||
    ownerIdsIn({ [key]: 'owned' }).length > 0;
  return Object.fromEntries(
    Object.entries(tags)
      .filter(([key]) => bears(key))
      .toSorted(([a], [b]) => (a < b ? -1 : 1)),
  );
}

/** No cloud has a delete with a precondition, so the proof is read again just before. */
export function requireSameMarks(ref: Ref, tags: Tags, args: Fields): void {
  const planned = fieldsAt(args, 'tags');
  const now = marksAmong(tags, Object.keys(planned));
  if (Object.keys({ ...planned, ...now }).some((key) => planned[key] !== now[key]))
    throw new Refusal('changed', `The owner tags of ${refLabel(ref)} have changed since the plan was made.`);
}
