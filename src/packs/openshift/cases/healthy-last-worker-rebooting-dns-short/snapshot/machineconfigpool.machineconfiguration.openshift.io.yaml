apiVersion: v1
kind: List
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    name: master
    uid: 429b10c9-e95d-488c-9650-333b85f7cd44
    creationTimestamp: '2026-08-28T21:35:41Z'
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
      lastTransitionTime: '2026-10-06T21:35:41Z'
    - type: Updating
      status: 'False'
      lastTransitionTime: '2026-10-06T21:35:41Z'
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
    - type: NodeDegraded
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    name: worker
    uid: cf0ca95f-5083-40e9-882b-5fc0eb8acc7c
    creationTimestamp: '2026-08-28T21:35:41Z'
  spec:
    paused: false
    configuration:
      name: rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
  status:
    configuration:
      name: rendered-worker-bde1607a4addefaaa0924df4ce4c94b7
    machineCount: 3
    readyMachineCount: 2
    updatedMachineCount: 2
    unavailableMachineCount: 1
    degradedMachineCount: 0
    conditions:
    - type: Updated
      status: 'False'
      lastTransitionTime: '2026-10-07T21:14:41Z'
    - type: Updating
      status: 'True'
      lastTransitionTime: '2026-10-07T21:14:41Z'
      message: All nodes are updating to rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
    - type: NodeDegraded
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
