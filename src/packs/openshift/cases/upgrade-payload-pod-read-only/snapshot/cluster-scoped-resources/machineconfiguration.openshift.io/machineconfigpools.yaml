apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: master
    resourceVersion: '6581645'
    uid: ae9ac10f-0644-464f-816e-dd0bc21dfffb
  spec:
    configuration:
      name: rendered-master-25cd9409350ce175cac97b8018ee89cc
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      message: All nodes are updated with rendered-master-25cd9409350ce175cac97b8018ee89cc
      status: 'True'
      type: Updated
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-25cd9409350ce175cac97b8018ee89cc
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2022-07-25T09:40:00Z'
    generation: 1
    name: worker
    resourceVersion: '11373348'
    uid: 5a248e42-8c4b-4780-bcd7-5d0efec843c8
  spec:
    configuration:
      name: rendered-worker-35d3408434a065460f6aa6fb9697bb5c
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      message: All nodes are updated with rendered-worker-35d3408434a065460f6aa6fb9697bb5c
      status: 'True'
      type: Updated
    - lastTransitionTime: '2022-09-01T09:40:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-worker-35d3408434a065460f6aa6fb9697bb5c
    degradedMachineCount: 0
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: List
