apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 34f68104-00df-45f7-a6d0-122fe670da7a, creationTimestamp: '2024-10-04T01:14:00Z'}
spec:
  clusterID: c9d1f750-2ca8-4dae-a7c1-7f40a9f1b903
  channel: stable-4.17
  desiredUpdate: {version: 4.17.25, image: 'quay.io/openshift-release-dev/ocp-release@sha256:52c6b52479c192a96fb2b5811b44b328bd1e18f8dcd419870702768f5c6cc83a'}
status:
  desired: {version: 4.17.25, image: 'quay.io/openshift-release-dev/ocp-release@sha256:52c6b52479c192a96fb2b5811b44b328bd1e18f8dcd419870702768f5c6cc83a'}
  history:
  - {state: Partial, version: 4.17.25, image: 'quay.io/openshift-release-dev/ocp-release@sha256:52c6b52479c192a96fb2b5811b44b328bd1e18f8dcd419870702768f5c6cc83a', startedTime: '2025-04-22T01:01:00Z', completionTime: null, verified: true}
  - {state: Completed, version: 4.17.20, image: 'quay.io/openshift-release-dev/ocp-release@sha256:b775493457ae7a2be599f59be86a51de41037f7620c120d2c55ff65cb04f63e1', startedTime: '2025-03-23T01:14:00Z', completionTime: '2025-03-23T02:24:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.17.20, lastTransitionTime: '2024-10-04T01:54:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2025-03-23T02:24:00Z'}
  - {type: Progressing, status: 'True', reason: ClusterOperatorsUpdating, message: 'Working towards 4.17.25: 111 of 903 done (12% complete), waiting on etcd, kube-apiserver', lastTransitionTime: '2025-04-22T01:01:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.17.25" image="quay.io/openshift-release-dev/ocp-release@sha256:52c6b52479c192a96fb2b5811b44b328bd1e18f8dcd419870702768f5c6cc83a"', lastTransitionTime: '2025-04-22T01:01:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-03-23T01:14:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: config-operator, uid: 6eaed330-02b8-4e34-8a1a-6128eb6b1f23, creationTimestamp: '2024-10-04T01:14:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.17.25}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-22T01:03:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: authentication, uid: e55b3802-8d66-4d29-83f3-208f634cc04b, creationTimestamp: '2024-10-04T01:14:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.17.20}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-12T01:14:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress, uid: 594e648c-d3a8-4f62-9de9-d1fd0f328723, creationTimestamp: '2024-10-04T01:14:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.17.20}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-12T01:14:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network, uid: 6c7317b7-1bec-43dd-9dfc-72118b0307b6, creationTimestamp: '2024-10-04T01:14:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.17.20}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-12T01:14:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: b607163f-cba8-458d-8359-2e89f9a47d95, creationTimestamp: '2024-10-04T01:14:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.17.20}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-12T01:14:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd, uid: a4d59246-7b53-4344-9af0-03d0b32bc525, creationTimestamp: '2024-10-04T01:14:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.17.20}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, message: 'EtcdMembersAvailable: 2 of 3 members are available, master-1 is unhealthy', lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Progressing, status: 'True', reason: NodeInstaller, message: 'NodeInstallerProgressing: 2 nodes are at revision 14; 1 node is at revision 16', lastTransitionTime: '2025-04-22T01:05:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, message: 'EtcdMembersDegraded: 2 of 3 members are available, master-1 is unhealthy', lastTransitionTime: '2025-04-02T01:14:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver, uid: 90173f80-7675-4c14-afe1-2d5b478f7fb1, creationTimestamp: '2024-10-04T01:14:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.17.20}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Progressing, status: 'True', reason: NodeInstaller, message: 'NodeInstallerProgressing: 2 nodes are at revision 31; 1 node is at revision 32', lastTransitionTime: '2025-04-22T01:06:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-04-02T01:14:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-0
  uid: 824f5405-0db0-4219-94d9-5e4ce66ee3ae
  creationTimestamp: '2024-10-04T01:14:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-c3ae03892b71f36bc248bd73f345d2dd, machineconfiguration.openshift.io/desiredConfig: rendered-master-c3ae03892b71f36bc248bd73f345d2dd, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-04-12T01:14:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-1
  uid: b873aeea-1aea-45c7-a7d0-5eccc7ed54a8
  creationTimestamp: '2024-10-04T01:14:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-c3ae03892b71f36bc248bd73f345d2dd, machineconfiguration.openshift.io/desiredConfig: rendered-master-c3ae03892b71f36bc248bd73f345d2dd, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-04-12T01:14:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-2
  uid: cf2ce9bf-a2ed-4338-a36c-c4f196b11d85
  creationTimestamp: '2024-10-04T01:14:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-c3ae03892b71f36bc248bd73f345d2dd, machineconfiguration.openshift.io/desiredConfig: rendered-master-c3ae03892b71f36bc248bd73f345d2dd, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-04-12T01:14:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: etcd-master-1, namespace: openshift-etcd, uid: 3f4acd2b-6360-4d45-a767-7c4ff07c9037, creationTimestamp: '2025-04-22T01:13:06Z'}
spec:
  nodeName: master-1
  containers:
  - {name: etcd, image: 'registry.example/openshift-etcd/etcd:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-04-22T01:13:06Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [etcd]', lastTransitionTime: '2025-04-22T01:13:06Z'}
  containerStatuses:
  - name: etcd
    ready: false
    restartCount: 0
    state:
      running: {startedAt: '2025-04-22T01:13:18Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: etcd-guard-master-1, namespace: openshift-etcd, uid: 52cebced-1171-4ed7-96ce-a6661768db87, creationTimestamp: '2025-04-02T01:14:00Z'}
spec:
  nodeName: master-1
  containers:
  - {name: guard, image: 'registry.example/openshift-etcd/guard:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [guard]', lastTransitionTime: '2025-04-22T01:12:42Z'}
  containerStatuses:
  - name: guard
    ready: false
    restartCount: 0
    state:
      running: {startedAt: '2025-04-02T01:14:12Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: master, uid: ee7cea33-0a31-4378-b107-62ed52c2fb86, creationTimestamp: '2024-10-04T01:14:00Z'}
spec:
  paused: false
  configuration: {name: rendered-master-c3ae03892b71f36bc248bd73f345d2dd}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
status:
  configuration: {name: rendered-master-c3ae03892b71f36bc248bd73f345d2dd}
  machineCount: 3
  updatedMachineCount: 3
  readyMachineCount: 3
  unavailableMachineCount: 0
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'True', lastTransitionTime: '2025-04-12T01:14:00Z'}
  - {type: Updating, status: 'False', lastTransitionTime: '2025-04-12T01:14:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2025-04-02T01:14:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2025-04-02T01:14:00Z'}
