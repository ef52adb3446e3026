apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:40:00Z'
      message: Cluster operator machine-config is not available
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      message: 'Unable to apply 4.19.3: Cluster operator machine-config is not available'
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: The update channel has not been configured.
      reason: NoChannel
      status: 'False'
      type: RetrievedUpdates
    desired:
      version: 4.19.3
    history:
    - startedTime: '2026-04-21T12:55:00Z'
      state: Partial
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    name: machine-config
    uid: 81f9455b-ea17-5618-bb02-2dac8251af6c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-04-21T13:18:00Z'
      message: Cluster not available for 4.19.3
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T13:18:00Z'
      message: 'error during syncRequiredMachineConfigPools: error pool master is not ready, retrying'
      reason: RequiredPoolsFailed
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: master
    uid: 9a29dca7-5334-57b4-a08a-dd1bb4efe60f
  spec:
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:05:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-04-21T13:05:00Z'
      status: 'True'
      type: Updating
    - lastTransitionTime: '2026-04-21T13:06:00Z'
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-04-21T13:06:00Z'
      message: 'Node cp-0 is reporting: "machineconfig.machineconfiguration.openshift.io \"rendered-master-9f\" not found"'
      reason: 1 nodes are reporting degraded status on sync
      status: 'True'
      type: NodeDegraded
    degradedMachineCount: 1
    machineCount: 3
    updatedMachineCount: 0
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-a1
      machineconfiguration.openshift.io/desiredConfig: rendered-master-a1
      machineconfiguration.openshift.io/reason: machineconfig.machineconfiguration.openshift.io "rendered-master-9f" not found
      machineconfiguration.openshift.io/state: Degraded
    creationTimestamp: '2026-04-21T12:55:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-0
    uid: b4deb5e8-d5d6-5f76-bce5-c4712f33fa03
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: List
