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
    uid: 0854e482-6e3f-49b4-9398-12290a89bab5
  spec:
    configuration:
      name: rendered-master-b71e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:54:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-03-17T09:54:00Z'
      message: All nodes are updating to rendered-master-b71e
      status: 'True'
      type: Updating
    - lastTransitionTime: '2026-03-17T09:54:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: NodeDegraded
    configuration:
      name: rendered-master-09ac
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 1
    updatedMachineCount: 2
kind: MachineConfigPoolList
