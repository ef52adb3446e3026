// The tags as each creator writes them.
import { ownedBy, type Tags } from './aws-resources';

export const capaTags = (name: string, role = 'common'): Tags => ({
  [`sigs.k8s.io/cluster-api-provider-aws/cluster/${name}`]: 'owned',
  'sigs.k8s.io/cluster-api-provider-aws/role': role,
});

/** Cluster API copies these to every interface of the instance, whoever made it. */
export const machineTags = (name: string): Tags => ({
  ...ownedBy(name),
  ...capaTags(name, 'node'),
  Name: `${name}-md-0-abcde`,
});

/** HyperShift's CLI puts only these on what it makes in IAM. */
export const hypershiftIamTags = (infraId: string): Tags => ({
  'hypershift.openshift.io/infra-id': infraId,
  'hypershift.openshift.io/source': 'cli',
});

export const hypershiftTags = (infraId: string): Tags => ({ ...ownedBy(infraId), ...hypershiftIamTags(infraId) });

export const ccoctlTags = (name: string): Tags => ({
  [`openshift.io/cloud-credential-operator/${name}`]: 'owned',
  Name: name,
});

export const cloudControllerTags = (infraId: string): Tags => ({
  ...ownedBy(infraId),
  'kubernetes.io/service-name': 'openshift-ingress/router-default',
});

export const csiTags = (infraId: string): Tags => ({
  ...ownedBy(infraId),
  'ebs.csi.aws.com/cluster': 'true',
  CSIVolumeName: 'pvc-0b1e7c52-3f6a-4d0e-9a43-6e1b7c2f9d10',
  'kubernetes.io/created-for/pvc/name': 'data',
});

export const balancerControllerTags = (name: string): Tags => ({
  'elbv2.k8s.aws/cluster': name,
  'service.k8s.aws/stack': 'shop/front',
});
