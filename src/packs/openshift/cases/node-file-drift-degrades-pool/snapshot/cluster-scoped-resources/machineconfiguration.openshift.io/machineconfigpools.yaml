---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      operator.machineconfiguration.openshift.io/required-for-upgrade: ''
    name: master
    uid: 4474c458-d0b3-44e6-acfa-b3fc87c46a5d
  spec:
    configuration:
      name: rendered-master-b71e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T07:05:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-03-17T07:05:00Z'
      message: All nodes are updating to rendered-master-b71e
      status: 'True'
      type: Updating
    - lastTransitionTime: '2026-03-17T07:05:00Z'
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2026-03-17T07:05:00Z'
      message: 'Node cp-1 is reporting: "unexpected on-disk state validating against rendered-master-09ac: content mismatch for file \"/etc/chrony.conf\""'
      reason: 1 nodes are reporting degraded status on sync
      status: 'True'
      type: NodeDegraded
    configuration:
      name: rendered-master-09ac
    degradedMachineCount: 1
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 0
    unavailableMachineCount: 1
    updatedMachineCount: 0
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: worker
    uid: 5d988e9c-172a-4e4a-93da-3e71ddd872f6
  spec:
    configuration:
      name: rendered-worker-b71e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Updated
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: NodeDegraded
    configuration:
      name: rendered-worker-b71e
    degradedMachineCount: 0
    machineCount: 1
    observedGeneration: 1
    readyMachineCount: 1
    unavailableMachineCount: 0
    updatedMachineCount: 1
kind: MachineConfigPoolList
