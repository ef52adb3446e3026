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
    - lastTransitionTime: '2026-04-21T14:27:00Z'
      message: Cluster operators etcd, kube-apiserver are degraded
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T13:15:00Z'
      message: 'Unable to apply 4.19.3: Cluster operators etcd, kube-apiserver are degraded'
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
    - startedTime: '2026-04-21T13:15:00Z'
      state: Partial
      version: 4.19.3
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
    - lastTransitionTime: '2026-04-21T14:23:00Z'
      message: 'NodeControllerDegraded: The master nodes not ready: node "cp-1" not ready since 14:21 because NodeStatusUnknown (Kubelet stopped posting node status.)'
      reason: NodeController_MasterNodesReady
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
    - lastTransitionTime: '2026-04-21T14:23:00Z'
      message: 'NodeControllerDegraded: The master nodes not ready: node "cp-1" not ready since 14:21 because NodeStatusUnknown (Kubelet stopped posting node status.)'
      reason: NodeController_MasterNodesReady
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
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: machine-config
    uid: 81f9455b-ea17-5618-bb02-2dac8251af6c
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
    - lastTransitionTime: '2026-04-21T14:00:00Z'
      message: Working towards 4.19.3
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-machine-config-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: authentication
    uid: ef2205d0-956e-5ee8-bfc9-12003c9a617e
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
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-oauth-apiserver'
      reason: APIServerDeployment_UnavailablePod
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-oauth-apiserver
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: apiserver
    name: apiserver
    namespace: openshift-oauth-apiserver
    uid: 8785a036-e15e-54c3-a00f-94bebba8dbf2
  spec:
    replicas: 3
    selector:
      matchLabels:
        app: apiserver
    template:
      metadata:
        labels:
          app: apiserver
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-04-21T14:16:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T14:26:00Z'
      message: ReplicaSet "apiserver-gp5xvqvdk" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 2
    replicas: 3
    unavailableReplicas: 1
    updatedReplicas: 3
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T14:16:00Z'
    generation: 1
    labels:
      app: apiserver
    name: apiserver-gp5xvqvdk-d4c45
    namespace: openshift-oauth-apiserver
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: apiserver-gp5xvqvdk
      uid: 9be2645e-684f-5015-a026-fd86bf69cf32
    uid: 0974f2f0-5b79-50f0-852b-b8d9a5a255a5
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:16:00Z'
      message: '0/6 nodes are available: 1 node(s) were unschedulable, 2 node(s) didn''t match pod anti-affinity rules'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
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
    - lastTransitionTime: '2026-04-21T14:02:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2026-04-21T14:02:00Z'
      status: 'True'
      type: Updating
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: NodeDegraded
    degradedMachineCount: 0
    machineCount: 3
    updatedMachineCount: 1
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-a1
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b2
      machineconfiguration.openshift.io/state: Working
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-1
    uid: 6305e677-98b6-5170-bad1-3dfc4a872785
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2026-04-21T14:16:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:21:00Z'
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
kind: List
