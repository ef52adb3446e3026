apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: master
    resourceVersion: '6212312'
    uid: f6954949-ba39-40cb-82b4-7b00872266f2
  spec:
    configuration:
      name: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      message: All nodes are updated with rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-08-07T19:12:00Z'
    generation: 1
    name: worker
    resourceVersion: '655331'
    uid: bbd40f7b-c82c-4c5c-9d2e-4a035fb623e1
  spec:
    configuration:
      name: rendered-worker-279da9651f75cea06580d0a290dd2f89
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      message: All nodes are updated with rendered-worker-279da9651f75cea06580d0a290dd2f89
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-08-11T19:12:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-worker-279da9651f75cea06580d0a290dd2f89
    degradedMachineCount: 0
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: List
