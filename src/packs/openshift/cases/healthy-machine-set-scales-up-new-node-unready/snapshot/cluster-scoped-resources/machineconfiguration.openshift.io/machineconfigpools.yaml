apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: master
    resourceVersion: '4366108'
    uid: cca1fd38-a8ed-4825-a79f-1a3e55132e3a
  spec:
    configuration:
      name: rendered-master-957472fbb0f5762739204ae5e1619717
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      message: All nodes are updated with rendered-master-957472fbb0f5762739204ae5e1619717
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-957472fbb0f5762739204ae5e1619717
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 1
    name: worker
    resourceVersion: '1996918'
    uid: 2f5a7ae1-812f-47f6-bce6-8efed5283fbf
  spec:
    configuration:
      name: rendered-worker-e82de49159e31b5cb15bf80dc69481fa
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-04-07T12:03:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-05-13T12:02:24Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2025-05-13T12:02:24Z'
      message: All nodes are updating to MachineConfig rendered-worker-e82de49159e31b5cb15bf80dc69481fa
      status: 'True'
      type: Updating
    configuration:
      name: rendered-worker-e82de49159e31b5cb15bf80dc69481fa
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 1
    updatedMachineCount: 2
kind: List
