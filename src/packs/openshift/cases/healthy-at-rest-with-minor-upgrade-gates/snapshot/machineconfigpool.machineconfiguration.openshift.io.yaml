apiVersion: v1
kind: List
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    name: master
    uid: 5a8ea45c-189b-4720-9b18-9ed2bfb1ffd7
    creationTimestamp: '2026-08-31T07:49:41Z'
  spec:
    paused: false
    configuration:
      name: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
  status:
    configuration:
      name: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
    machineCount: 3
    readyMachineCount: 3
    updatedMachineCount: 3
    unavailableMachineCount: 0
    degradedMachineCount: 0
    conditions:
    - type: Updated
      status: 'True'
      lastTransitionTime: '2026-10-09T07:49:41Z'
    - type: Updating
      status: 'False'
      lastTransitionTime: '2026-10-09T07:49:41Z'
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-31T07:49:41Z'
    - type: NodeDegraded
      status: 'False'
      lastTransitionTime: '2026-08-31T07:49:41Z'
