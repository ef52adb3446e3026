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
    uid: fd0038e8-3673-404a-9267-949af2f4cbe1
  spec:
    configuration:
      name: rendered-master-b71e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Updated
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: NodeDegraded
    configuration:
      name: rendered-master-b71e
    degradedMachineCount: 0
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 1
    updatedMachineCount: 3
kind: MachineConfigPoolList
