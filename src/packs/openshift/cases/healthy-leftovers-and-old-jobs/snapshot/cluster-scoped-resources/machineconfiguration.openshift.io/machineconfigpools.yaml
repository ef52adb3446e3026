---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: worker
    uid: 3d0dc34a-6bab-4648-a036-0bd2b0cf04bf
  spec:
    configuration:
      name: rendered-worker-b71e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: true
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
      name: rendered-worker-b71e
    degradedMachineCount: 0
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
