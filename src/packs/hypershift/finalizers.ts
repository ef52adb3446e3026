import type { FinalizerSpec } from '../../rules/pack';
import { HOSTED_CLUSTER, HOSTED_CONTROL_PLANE, NODE_POOL } from './kinds';

export const ENDPOINT_SERVICE_FINALIZER = 'hypershift.openshift.io/hypershift-operator-finalizer';
export const ENDPOINT_FINALIZER = 'hypershift.openshift.io/control-plane-operator-finalizer';

export const FINALIZERS: readonly FinalizerSpec[] = [
  {
    name: 'hypershift.openshift.io/finalizer',
    kind: HOSTED_CLUSTER,
    duty: 'delete the NodePools, the Cluster API objects, the endpoint services, the control plane and its namespace',
    leaks: 'all of those, with their instances and load balancers',
  },
  {
    name: 'hypershift.openshift.io/finalizer',
    kind: NODE_POOL,
    duty: "delete the Machines and the pool's Secrets",
    leaks: 'the Machines and their instances',
  },
  {
    name: 'hypershift.openshift.io/finalizer',
    kind: HOSTED_CONTROL_PLANE,
    duty: 'delete what the guest made in the cloud',
    leaks: "the default security group, and the guest's load balancers, volumes, DNS records and registry storage",
  },
  {
    name: 'hypershift.io/aws-oidc-discovery',
    duty: 'delete the OIDC documents',
    leaks: "the cluster's objects in the OIDC bucket",
  },
  {
    name: 'hypershift.io/gcp-oidc-discovery',
    duty: 'delete the OIDC documents',
    leaks: "the cluster's objects in the OIDC bucket",
  },
  {
    name: 'openshift.io/destroy-cluster',
    duty: "delete the cluster's network and IAM roles",
    leaks: 'the VPC and the IAM roles',
    releasedBy: 'the `hypershift destroy` command, which must be run again',
    hasNoController: true,
  },
  {
    name: 'hypershift.openshift.io/dedicated-request-serving-scheduler',
    duty: 'free the dedicated request-serving nodes',
    leaks: 'a placeholder Deployment and its ConfigMaps',
  },
  {
    name: 'hypershift.openshift.io/karpenter-finalizer',
    duty: 'terminate the instances that Karpenter made',
    leaks: 'those instances',
  },
  {
    name: 'hypershift.openshift.io/component-finalizer',
    duty: 'keep the Machine controllers running until the Machines are gone',
    leaks: 'the instances, which nothing is left to terminate',
  },
  {
    name: ENDPOINT_SERVICE_FINALIZER,
    duty: 'delete the VPC endpoint service',
    leaks: 'the endpoint service, which then keeps its load balancer from being deleted',
  },
  {
    name: ENDPOINT_FINALIZER,
    duty: 'delete the VPC endpoint, its security group and its DNS records',
    leaks: 'those three, which then keep the VPC from being deleted',
  },
  {
    name: 'hypershift.openshift.io/gcp-private-service-connect',
    duty: 'delete the service attachment',
    leaks: 'the service attachment',
  },
  {
    name: 'hypershift.openshift.io/gcp-psc-customer',
    duty: 'delete the Private Service Connect endpoint',
    leaks: 'the endpoint and its DNS records',
  },
  {
    name: 'hypershift.openshift.io/azure-pls-cleanup',
    duty: 'delete the Private Link service',
    leaks: 'the Private Link service',
  },
  {
    name: 'hypershift.openshift.io/azure-private-link-service',
    duty: 'delete the private endpoint',
    leaks: 'the endpoint and its DNS records',
  },
  {
    name: 'hypershift.openshift.io/azure-pls-endpoint-cleanup',
    duty: 'delete the private endpoint',
    leaks: 'the endpoint and its DNS records',
  },
];
