apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: master
    resourceVersion: '13137504'
    uid: 5735a464-8374-42ed-a62c-e00c22439be9
  spec:
    configuration:
      name: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      message: All nodes are updated with rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
      status: 'True'
      type: Updated
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 1
    name: worker
    resourceVersion: '9422149'
    uid: 87963bdc-89b8-427e-a100-628f60c6727a
  spec:
    configuration:
      name: rendered-worker-b9261497703af3fba2338e4a50d21541
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      message: All nodes are updated with rendered-worker-b9261497703af3fba2338e4a50d21541
      status: 'True'
      type: Updated
    - lastTransitionTime: '2023-09-29T14:20:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-worker-b9261497703af3fba2338e4a50d21541
    degradedMachineCount: 0
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: List
