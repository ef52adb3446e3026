import { kindsIn } from '../../rules/pack';

const hypershift = kindsIn('hypershift.openshift.io');
export const HOSTED_CLUSTER = hypershift('HostedCluster', {
  watched: true,
  isCluster: true,
  shortNames: ['hc', 'hcs'],
});
export const NODE_POOL = hypershift('NodePool', { watched: true, shortNames: ['np', 'nps'] });
export const HOSTED_CONTROL_PLANE = hypershift('HostedControlPlane', { watched: true, shortNames: ['hcp', 'hcps'] });
export const AWS_ENDPOINT_SERVICE = hypershift('AWSEndpointService', { watched: true });
export const GCP_PRIVATE_SERVICE_CONNECT = hypershift('GCPPrivateServiceConnect');
export const AZURE_PRIVATE_LINK_SERVICE = hypershift('AzurePrivateLinkService');
export const CONTROL_PLANE_COMPONENT = hypershift('ControlPlaneComponent', { shortNames: ['cpc', 'cpcs'] });
