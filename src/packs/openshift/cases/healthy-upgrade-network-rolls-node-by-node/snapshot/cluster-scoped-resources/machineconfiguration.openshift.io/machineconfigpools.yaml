apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: master
    resourceVersion: '15841343'
    uid: 7133d55b-dae1-4cee-ad6d-a4ef47b2ba5a
  spec:
    configuration:
      name: rendered-master-a1e4e851faf6078171b62e9ce5069021
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      message: All nodes are updated with rendered-master-a1e4e851faf6078171b62e9ce5069021
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-a1e4e851faf6078171b62e9ce5069021
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: worker
    resourceVersion: '912774'
    uid: 49c3dba9-a9d8-45be-a0b3-4f819cbcd986
  spec:
    configuration:
      name: rendered-worker-efd207dae5fd5bda6f7dec897708c880
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      message: All nodes are updated with rendered-worker-efd207dae5fd5bda6f7dec897708c880
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-01-06T21:10:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-worker-efd207dae5fd5bda6f7dec897708c880
    degradedMachineCount: 0
    machineCount: 4
    observedGeneration: 1
    readyMachineCount: 4
    unavailableMachineCount: 0
    updatedMachineCount: 4
kind: List
