import { kindsIn } from '../../rules/pack';

// A provider's kinds need no entry: they are reached through the references in a Cluster or a Machine.

const core = kindsIn('cluster.x-k8s.io');
export const CLUSTER = core('Cluster', { watched: true, isCluster: true, shortNames: ['cl'] });
export const MACHINE_DEPLOYMENT = core('MachineDeployment', { watched: true, shortNames: ['md'] });
export const MACHINE_SET = core('MachineSet', { watched: true, shortNames: ['ms'] });
export const MACHINE_POOL = core('MachinePool', { watched: true, shortNames: ['mp'] });
export const MACHINE = core('Machine', { watched: true, shortNames: ['ma'] });
export const MACHINE_HEALTH_CHECK = core('MachineHealthCheck', { shortNames: ['mhc', 'mhcs'] });

const controlPlane = kindsIn('controlplane.cluster.x-k8s.io');
export const KUBEADM_CONTROL_PLANE = controlPlane('KubeadmControlPlane', { watched: true, shortNames: ['kcp'] });

const bootstrap = kindsIn('bootstrap.cluster.x-k8s.io');
export const KUBEADM_CONFIG = bootstrap('KubeadmConfig');

const infrastructure = kindsIn('infrastructure.cluster.x-k8s.io');
export const AWS_CLUSTER = infrastructure('AWSCluster', { shortNames: ['awsc'] });
export const AWS_MACHINE = infrastructure('AWSMachine', { shortNames: ['awsm'] });
