apiVersion: v1
kind: List
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    name: master
    uid: 53b99c12-231c-4878-b074-9454c76a57d0
    creationTimestamp: '2026-07-11T08:55:41Z'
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
      lastTransitionTime: '2026-08-19T08:55:41Z'
    - type: Updating
      status: 'False'
      lastTransitionTime: '2026-08-19T08:55:41Z'
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
    - type: NodeDegraded
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    name: worker
    uid: be0b8804-09e5-439f-a8d7-2e9e974f5ee4
    creationTimestamp: '2026-07-11T08:55:41Z'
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
    machineCount: 2
    readyMachineCount: 0
    updatedMachineCount: 0
    unavailableMachineCount: 1
    degradedMachineCount: 1
    conditions:
    - type: Updated
      status: 'False'
      lastTransitionTime: '2026-08-20T05:30:41Z'
    - type: Updating
      status: 'True'
      lastTransitionTime: '2026-08-20T05:30:41Z'
      message: All nodes are updating to rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
    - type: Degraded
      status: 'True'
      lastTransitionTime: '2026-08-20T05:39:41Z'
    - type: NodeDegraded
      status: 'True'
      lastTransitionTime: '2026-08-20T05:39:41Z'
      reason: 1 nodes are reporting degraded status on sync
      message: 'Node worker-0 is reporting: "unexpected on-disk state validating against rendered-worker-521ab58712c52b88ba4ca3ca8442ab47: expected target osImageURL \"quay.io/openshift/okd-content@sha256:2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881\",
        have \"quay.io/openshift/okd-content@sha256:a1fce4363854ff888cff4b8e7875d600c2682390412a8cf79b37d0b11148b0fa\""'
