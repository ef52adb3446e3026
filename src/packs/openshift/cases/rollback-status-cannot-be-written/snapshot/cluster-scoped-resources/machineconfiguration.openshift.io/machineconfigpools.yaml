apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: master
    resourceVersion: '10308445'
    uid: a609aebc-3453-48b9-991b-2b1748216575
  spec:
    configuration:
      name: rendered-master-6a136152cf0d967212efb4e86ab548e2
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2023-04-26T14:55:00Z'
      message: All nodes are updated with rendered-master-6a136152cf0d967212efb4e86ab548e2
      status: 'True'
      type: Updated
    - lastTransitionTime: '2023-04-26T14:55:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-6a136152cf0d967212efb4e86ab548e2
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 1
    name: worker
    resourceVersion: '942312'
    uid: 078302cc-3109-4ee6-b248-14e83d55e3ec
  spec:
    configuration:
      name: rendered-worker-918162dafacf98375f3f2be55a5e3a7d
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2022-07-31T08:15:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2023-04-26T14:55:00Z'
      message: All nodes are updated with rendered-worker-918162dafacf98375f3f2be55a5e3a7d
      status: 'True'
      type: Updated
    - lastTransitionTime: '2023-04-26T14:55:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-worker-918162dafacf98375f3f2be55a5e3a7d
    degradedMachineCount: 0
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: List
