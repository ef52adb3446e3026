apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: master
    resourceVersion: '10952260'
    uid: 12010341-31d1-4262-9fc2-e165487fa158
  spec:
    configuration:
      name: rendered-master-b7c4301e09b87757a8203e28446a10a6
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-04-08T03:06:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2025-04-08T03:06:00Z'
      message: All nodes are updating to rendered-master-b7c4301e09b87757a8203e28446a10a6
      status: 'True'
      type: Updating
    configuration:
      name: rendered-master-da70795025dfbee5dffbf5d31fcccda5
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 1
    updatedMachineCount: 2
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 1
    name: worker
    resourceVersion: '9530963'
    uid: 2bb6bb4b-11b1-470c-95bd-154810377d70
  spec:
    configuration:
      name: rendered-worker-f1e1328de3dd3cffee66f7c47c5f0c7c
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-03-03T03:25:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-04-08T03:06:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2025-04-08T03:06:00Z'
      message: All nodes are updating to rendered-worker-f1e1328de3dd3cffee66f7c47c5f0c7c
      status: 'True'
      type: Updating
    configuration:
      name: rendered-worker-c26e917c5ac25fc1ec1440cec8547834
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 1
    unavailableMachineCount: 1
    updatedMachineCount: 1
kind: List
