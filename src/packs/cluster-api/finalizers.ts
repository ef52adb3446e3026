import type { FinalizerSpec } from '../../rules/pack';

export const FINALIZERS: readonly FinalizerSpec[] = [
  {
    name: 'cluster.cluster.x-k8s.io',
    duty: 'delete the workers, then the control plane, then the infrastructure',
    leaks: 'whatever is left of those, which may hang without the Cluster',
  },
  {
    name: 'machine.cluster.x-k8s.io',
    duty: 'run the hooks, drain the Node, and delete the instance and the Node',
    leaks: 'the Node and its undrained Pods, and perhaps the instance',
  },
  {
    name: 'cluster.x-k8s.io/machinedeployment',
    duty: 'wait for the MachineSets to go',
    leaks: 'nothing of its own',
    leavesNothing: true,
  },
  {
    name: 'cluster.x-k8s.io/machineset',
    duty: 'wait for the Machines to go',
    leaks: 'nothing of its own',
    leavesNothing: true,
  },
  { name: 'machinepool.cluster.x-k8s.io', duty: "delete the provider's pool and its Nodes", leaks: 'the Nodes' },
  { name: 'machinedeployment.topology.cluster.x-k8s.io', duty: 'delete the templates', leaks: 'the templates' },
  { name: 'machineset.topology.cluster.x-k8s.io', duty: 'delete the templates', leaks: 'the templates' },
  {
    name: 'kubeadm.controlplane.cluster.x-k8s.io',
    duty: "delete the control plane's Machines after the workers",
    leaks: 'those Machines',
  },
  {
    name: 'awsmachine.infrastructure.cluster.x-k8s.io',
    duty: 'terminate the EC2 instance',
    leaks: 'the instance, its load balancer entry and its bootstrap secret',
  },
  {
    name: 'awscluster.infrastructure.cluster.x-k8s.io',
    duty: "delete the cluster's network",
    leaks: 'the load balancers, bastion, security groups, VPC and S3 bucket',
  },
  {
    name: 'awsmachinepool.infrastructure.cluster.x-k8s.io',
    duty: 'delete the Auto Scaling group',
    leaks: 'the group and its instances',
  },
  {
    name: 'awsmanagedcontrolplane.controlplane.cluster.x-k8s.io',
    duty: 'delete the EKS cluster',
    leaks: 'the EKS cluster',
  },
];
