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
      message: Cluster operator kube-apiserver is degraded
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: 'Unable to apply 4.19.3: Cluster operator kube-apiserver is degraded'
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
    - startedTime: '2026-04-21T11:20:00Z'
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
    name: kube-apiserver
    uid: df20fd3b-6b60-5089-a198-2796bd453953
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-21T12:05:00Z'
      message: 'NodeInstallerDegraded: 1 nodes are failing on revision 14:

        NodeInstallerDegraded: installer: failed to copy: no space left on device'
      reason: NodeInstaller_InstallerPodFailed
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-04-21T11:50:00Z'
      message: 'NodeInstallerProgressing: 2 nodes are at revision 13; 1 node is at revision 14'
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
    creationTimestamp: '2026-04-21T12:00:00Z'
    generation: 1
    name: installer-14-cp-1
    namespace: openshift-kube-apiserver
    uid: ab64be45-41fc-5f86-bd4e-71b003c58ee3
  spec:
    containers:
    - image: registry.corp.example/mirror/installer:v1
      name: installer
    nodeName: cp-1
    restartPolicy: Never
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T12:00:00Z'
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
          finishedAt: '2026-04-21T12:01:00Z'
          message: 'F0421 cmd.go:105] failed to copy: write /etc/kubernetes/static-pod-resources/kube-apiserver-pod-14: no space left on device'
          reason: Error
    phase: Failed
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
          message: timed out waiting for the condition
          reason: Error
    phase: Failed
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-1
    uid: 6305e677-98b6-5170-bad1-3dfc4a872785
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: List
