---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: etcd
    uid: 1e8d4347-81ef-4402-8543-9f0095d94d3b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T08:12:00Z'
      message: 'NodeControllerDegraded: The master nodes not ready: node "cp-2" not ready since 2026-03-17 08:10:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
      reason: NodeController_MasterNodesReady
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-etcd
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kube-apiserver
    uid: 0e927661-3a98-48f7-b420-cc3efff8eef7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T08:12:00Z'
      message: 'NodeControllerDegraded: The master nodes not ready: node "cp-2" not ready since 2026-03-17 08:10:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
      reason: NodeController_MasterNodesReady
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-kube-apiserver
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kube-scheduler
    uid: c16a11ca-c52b-46ca-9f6c-37cf8f3c3bd9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T08:12:00Z'
      message: 'NodeControllerDegraded: The master nodes not ready: node "cp-2" not ready since 2026-03-17 08:10:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
      reason: NodeController_MasterNodesReady
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-kube-scheduler
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kube-controller-manager
    uid: f5cdc256-9489-45c0-9538-b3f9cb33b1c3
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T08:12:00Z'
      message: 'NodeControllerDegraded: The master nodes not ready: node "cp-2" not ready since 2026-03-17 08:10:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)'
      reason: NodeController_MasterNodesReady
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-kube-controller-manager
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: openshift-apiserver
    uid: a3a3d714-4baa-4ae6-a2c2-f38b4b487395
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T08:17:00Z'
      message: 'APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()'
      reason: APIServerDeployment_UnavailablePod
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-openshift-apiserver
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: dns
    uid: 51fdd63b-08ec-4472-8b6a-91293e3910e6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T08:11:00Z'
      message: 'DNS "default" reports Progressing=True: "Have 2 available node-resolver pods, want 3."'
      reason: DNSReportsProgressingIsTrue
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-dns
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
kind: ClusterOperatorList
