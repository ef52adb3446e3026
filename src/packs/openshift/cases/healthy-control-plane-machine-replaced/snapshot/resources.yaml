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
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: etcd
    uid: ac4d2fd9-c6c5-5ed7-accf-e260054a6d4e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: 'NodeInstallerProgressing: 2 nodes are at revision 9; 2 nodes are at revision 11'
      reason: NodeInstaller
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-etcd
      resource: namespaces
    - group: ''
      name: openshift-etcd-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T14:02:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: cp-0
    namespace: openshift-machine-api
    uid: 06f8a945-a5ed-5944-adb7-dc09b25e2f46
  spec:
    lifecycleHooks:
      preDrain:
      - name: EtcdQuorumOperator
        owner: clusteroperator/etcd
    providerSpec:
      value: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: 'Drain operation currently blocked by: [{Name:EtcdQuorumOperator Owner:clusteroperator/etcd}]'
      reason: HookPresent
      severity: Warning
      status: 'False'
      type: Drainable
    nodeRef:
      kind: Node
      name: cp-0
    phase: Deleting
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T14:03:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: cp-3
    namespace: openshift-machine-api
    uid: 543e9b15-1548-58ce-8366-fc499eefb803
  spec:
    providerSpec:
      value: {}
  status:
    nodeRef:
      kind: Node
      name: cp-3
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: cp-0
    uid: b4deb5e8-d5d6-5f76-bce5-c4712f33fa03
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-04-21T14:10:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: cp-3
    uid: 15f569f4-121c-57bf-b7aa-408db02dca3c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: List
