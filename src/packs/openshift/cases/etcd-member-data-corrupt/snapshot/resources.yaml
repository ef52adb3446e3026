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
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: Cluster operators etcd, kube-apiserver are degraded
      reason: ClusterOperatorDegraded
      status: 'True'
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
      type: Progressing
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: 'EtcdMembersDegraded: 2 of 3 members are available, cp-2 is unhealthy

        StaticPodsDegraded: pod/etcd-cp-2 container "etcd" is waiting: CrashLoopBackOff'
      reason: EtcdMembers_UnhealthyMembers
      status: 'True'
      type: Degraded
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
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: kube-apiserver
    uid: df20fd3b-6b60-5089-a198-2796bd453953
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
      type: Progressing
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      message: 'GuardControllerDegraded: Missing operand on node cp-2'
      reason: GuardController_SyncError
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-kube-apiserver
      resource: namespaces
    - group: ''
      name: openshift-kube-apiserver-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: etcd-cp-2
    namespace: openshift-etcd
    ownerReferences:
    - apiVersion: v1
      controller: true
      kind: Node
      name: cp-2
      uid: 5c42aec3-bdff-574a-ac42-7a934df60813
    uid: da6e1ef8-7ca8-5565-9e5f-cd4f0b95b8f1
  spec:
    containers:
    - image: registry.corp.example/mirror/etcd:v1
      name: etcd
    nodeName: cp-2
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'containers with unready status: [etcd]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/etcd:v1
      lastState:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-21T14:28:00Z'
          reason: Error
          startedAt: '2026-04-21T14:27:00Z'
      name: etcd
      ready: false
      restartCount: 40
      state:
        waiting:
          message: back-off 5m0s restarting failed container=etcd
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: cp-2
    uid: 5c42aec3-bdff-574a-ac42-7a934df60813
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: List
