import { kindsIn } from '../../rules/pack';

const config = kindsIn('config.openshift.io');
export const CLUSTER_VERSION = config('ClusterVersion', { watched: true, namespaced: false, isCluster: true });
export const CLUSTER_OPERATOR = config('ClusterOperator', { watched: true, namespaced: false, shortNames: ['co'] });
export const PROXY = config('Proxy', { watched: true, namespaced: false });
export const INFRASTRUCTURE = config('Infrastructure', { namespaced: false });

export const INGRESS_CONTROLLER = kindsIn('operator.openshift.io')('IngressController');

const machineApi = kindsIn('machine.openshift.io');
export const MAPI_MACHINE = machineApi('Machine', { watched: true });
export const MAPI_MACHINE_SET = machineApi('MachineSet', { watched: true });
export const CONTROL_PLANE_MACHINE_SET = machineApi('ControlPlaneMachineSet');

const machineConfig = kindsIn('machineconfiguration.openshift.io');
export const MACHINE_CONFIG_POOL = machineConfig('MachineConfigPool', {
  watched: true,
  namespaced: false,
  shortNames: ['mcp'],
});
