import type { ConditionSpec } from '../../rules/pack';
import { HOUR } from '../../model/time';

const relayed = (type: string, meaning: string): ConditionSpec => ({ type, healthy: 'True', relayed: true, meaning });
const activity = (type: string, meaning: string): ConditionSpec => ({
  type,
  healthy: 'False',
  busyFor: 2 * HOUR,
  relayed: true,
  meaning,
});

/** Both API versions: v1beta2 has conditions whose healthy value is False. */
export const CORE_CONDITIONS: readonly ConditionSpec[] = [
  relayed('Ready', 'A summary of its other conditions.'),
  relayed('Available', 'Enough of it has been ready for long enough.'),
  relayed('InfrastructureReady', "Repeats the Ready condition of the provider's object."),
  relayed('ControlPlaneReady', "Repeats the control plane's Ready condition."),
  relayed('ControlPlaneAvailable', "Repeats the control plane's Available condition."),
  relayed('ControlPlaneInitialized', 'The API server has answered at least once.'),
  relayed('BootstrapReady', 'The data that a new instance boots with has been written.'),
  relayed('BootstrapConfigReady', 'The data that a new instance boots with has been written.'),
  relayed('MachinesReady', 'Every Machine is ready.'),
  relayed('MachineSetReady', 'The current MachineSet is ready.'),
  relayed('WorkersAvailable', 'Every MachineDeployment and MachinePool is available.'),
  relayed('WorkerMachinesReady', 'Every worker Machine is ready.'),
  relayed('ControlPlaneMachinesReady', 'Every control plane Machine is ready.'),
  relayed('NodeHealthy', 'Its Node is ready, and under no pressure.'),
  relayed('NodeReady', 'Its Node is ready.'),
  relayed('HealthCheckSucceeded', 'It passes its MachineHealthCheck.'),
  relayed('RemoteConnectionProbe', "The management cluster can reach this cluster's API server."),
  { ...relayed('Resized', 'It has as many Machines as it should.'), busyFor: HOUR },
  { type: 'MachinesCreated', healthy: 'True', meaning: 'Its Machines could be created from their templates.' },
  {
    type: 'TopologyReconciled',
    healthy: 'True',
    busyFor: 3 * HOUR,
    meaning: 'Its objects match its ClusterClass and topology.',
  },
  { type: 'EtcdClusterHealthy', healthy: 'True', meaning: 'Every etcd member answers, and each has a Machine.' },
  { type: 'ControlPlaneComponentsHealthy', healthy: 'True', meaning: "The control plane's static Pods are ready." },
  { type: 'CertificatesAvailable', healthy: 'True', meaning: "The cluster's certificates exist." },
  { type: 'DrainingSucceeded', healthy: 'True', meaning: 'Its Node has been emptied.' },
  { type: 'VolumeDetachSucceeded', healthy: 'True', meaning: 'No volume is attached to its Node any more.' },
  { type: 'PreDrainDeleteHookSucceeded', healthy: 'True', meaning: 'No pre-drain hook holds its deletion.' },
  { type: 'PreTerminateDeleteHookSucceeded', healthy: 'True', meaning: 'No pre-terminate hook holds its deletion.' },
  { type: 'Deleting', healthy: 'False', meaning: 'It is being deleted. The reason names the step.' },
  { type: 'Paused', healthy: 'any', meaning: 'While True, its controller does nothing, not even delete it.' },
  activity('RollingOut', 'Machines are being replaced to match the spec.'),
  { ...activity('ScalingUp', 'Machines are being added.'), relayed: false },
  { ...activity('ScalingDown', 'Machines are being removed.'), relayed: false },
  activity('Remediating', 'An unhealthy Machine is being replaced.'),
  activity('Updating', 'It is being updated in place.'),
];
