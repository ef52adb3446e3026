apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: master
    resourceVersion: '16414621'
    uid: 7569cb17-4b5d-4bb3-811f-d0fe4405c3f1
  spec:
    configuration:
      name: rendered-master-359df0f43db1d04e452d4121610e5739
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      message: All nodes are updated with rendered-master-359df0f43db1d04e452d4121610e5739
      status: 'True'
      type: Updated
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-359df0f43db1d04e452d4121610e5739
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2022-09-29T10:05:00Z'
    generation: 1
    name: worker
    resourceVersion: '7454499'
    uid: a9d8d6ca-9d04-4b16-8be5-8fa136500985
  spec:
    configuration:
      name: rendered-worker-ce4547779c681cf7bcabfbeb01559472
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      message: All nodes are updated with rendered-worker-ce4547779c681cf7bcabfbeb01559472
      status: 'True'
      type: Updated
    - lastTransitionTime: '2022-11-08T10:05:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-worker-ce4547779c681cf7bcabfbeb01559472
    degradedMachineCount: 0
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: List
