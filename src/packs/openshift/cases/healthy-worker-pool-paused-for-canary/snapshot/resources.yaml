apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Cluster version is 4.18.9
      status: 'False'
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
      version: 4.18.9
    history:
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: worker
    uid: 39bc82be-cfaf-52d9-b670-52561d73f15f
  spec:
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: true
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Updated
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: NodeDegraded
    degradedMachineCount: 0
    machineCount: 3
    updatedMachineCount: 3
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
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Updated
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Updating
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: NodeDegraded
    degradedMachineCount: 0
    machineCount: 3
    updatedMachineCount: 3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: openshift-samples
    uid: 0b26abc2-30fe-55ed-bffe-72a3af1c5f07
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: CurrentlyUnmanaged
      status: 'True'
      type: Available
    relatedObjects:
    - group: ''
      name: openshift-openshift-samples
      resource: namespaces
    - group: ''
      name: openshift-openshift-samples-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: samples.operator.openshift.io/v1
  kind: Config
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: cluster
    uid: 7ac5e54a-0523-5f47-9bb1-68d8370511b6
  spec:
    managementState: Unmanaged
kind: List
