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
      type: Degraded
    - lastTransitionTime: '2026-04-21T14:24:00Z'
      message: 'NodeInstallerProgressing: 2 nodes are at revision 30; 1 node is at revision 31'
      reason: NodeInstaller
      status: 'True'
      type: Progressing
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
    creationTimestamp: '2026-03-31T18:30:00Z'
    generation: 1
    name: installer-9-cp-0
    namespace: openshift-kube-apiserver
    uid: 4a4bea91-bfbf-5d4b-abaf-fe9ca4d0cf57
  spec:
    containers:
    - image: registry.corp.example/mirror/installer:v1
      name: installer
    nodeName: node-a
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-03-31T18:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-31T18:30:00Z'
      message: 'containers with unready status: [installer]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/installer:v1
      name: installer
      ready: false
      restartCount: 0
      state:
        terminated:
          exitCode: 1
          finishedAt: '2026-03-31T18:31:00Z'
          message: 'Get "https://172.30.0.1:443/api": x509: certificate signed by unknown authority'
          reason: Error
    phase: Failed
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T14:29:00Z'
    generation: 1
    name: installer-31-cp-1
    namespace: openshift-kube-apiserver
    uid: 890450d3-c934-5dc7-beb3-2696f2d458ff
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:29:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:29:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-04-21T14:29:00Z'
    phase: Running
kind: List
