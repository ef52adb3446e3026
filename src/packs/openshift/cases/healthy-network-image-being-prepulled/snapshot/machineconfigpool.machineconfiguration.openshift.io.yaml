apiVersion: v1
kind: List
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    name: master
    uid: 99f03f28-183b-48e5-924b-6177dca7429c
    creationTimestamp: '2026-08-27T16:28:41Z'
  spec:
    paused: false
    configuration:
      name: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
  status:
    configuration:
      name: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
    machineCount: 3
    readyMachineCount: 3
    updatedMachineCount: 3
    unavailableMachineCount: 0
    degradedMachineCount: 0
    conditions:
    - type: Updated
      status: 'True'
      lastTransitionTime: '2026-10-05T16:28:41Z'
    - type: Updating
      status: 'False'
      lastTransitionTime: '2026-10-05T16:28:41Z'
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-27T16:28:41Z'
    - type: NodeDegraded
      status: 'False'
      lastTransitionTime: '2026-08-27T16:28:41Z'
