apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: master
    resourceVersion: '8337228'
    uid: 43492674-16a8-435b-813c-331f2307daa9
  spec:
    configuration:
      name: rendered-master-b2abd99f351ae7daa7c9842751743c13
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      message: All nodes are updated with rendered-master-b2abd99f351ae7daa7c9842751743c13
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-master-b2abd99f351ae7daa7c9842751743c13
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: worker
    resourceVersion: '16618534'
    uid: c046888d-9506-4b3c-a0b5-fe8bf8fb7e5f
  spec:
    configuration:
      name: rendered-worker-70f8ac8501a2eebfd1b4fb37da182fc6
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: NodeDegraded
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      message: All nodes are updated with rendered-worker-70f8ac8501a2eebfd1b4fb37da182fc6
      status: 'True'
      type: Updated
    - lastTransitionTime: '2025-06-13T06:42:00Z'
      status: 'False'
      type: Updating
    configuration:
      name: rendered-worker-70f8ac8501a2eebfd1b4fb37da182fc6
    degradedMachineCount: 0
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: List
