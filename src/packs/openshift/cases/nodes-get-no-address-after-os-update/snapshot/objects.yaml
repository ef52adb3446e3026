apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 4d053394-c3be-44f2-9fb7-f016b813f9c7, creationTimestamp: '2026-02-13T11:20:00Z'}
spec:
  clusterID: 8967c3d6-6ba3-4253-9e4b-bd0fa7cb0e7a
  channel: stable-4
  desiredUpdate: {version: 4.22.0-okd-scos.9, image: 'quay.io/okd/scos-release@sha256:42aa6ed98a44f01359438b0d97bdfbbc0365ae52fe47270576a13c4aa8ec3a50'}
status:
  desired: {version: 4.22.0-okd-scos.9, image: 'quay.io/okd/scos-release@sha256:42aa6ed98a44f01359438b0d97bdfbbc0365ae52fe47270576a13c4aa8ec3a50'}
  history:
  - {state: Partial, version: 4.22.0-okd-scos.9, image: 'quay.io/okd/scos-release@sha256:42aa6ed98a44f01359438b0d97bdfbbc0365ae52fe47270576a13c4aa8ec3a50', startedTime: '2026-09-01T08:10:00Z', completionTime: null, verified: true}
  - {state: Completed, version: 4.22.0-okd-scos.6, image: 'quay.io/okd/scos-release@sha256:6148bb385e53dfd9ff2378e60d9ddd43d8c06d4a9db18a81b9f1364c944d809a', startedTime: '2026-08-02T11:20:00Z', completionTime: '2026-08-02T12:30:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.22.0-okd-scos.6, lastTransitionTime: '2026-02-13T12:00:00Z'}
  - {type: Failing, status: 'True', reason: MultipleErrors, message: 'Multiple errors are preventing progress:

      * Cluster operator machine-config is degraded

      * Cluster operators etcd, kube-apiserver are degraded', lastTransitionTime: '2026-09-01T10:40:00Z'}
  - {type: Progressing, status: 'True', reason: MultipleErrors, message: 'Unable to apply 4.22.0-okd-scos.9: an unknown error has occurred: MultipleErrors', lastTransitionTime: '2026-09-01T08:10:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.22.0-okd-scos.9" image="quay.io/okd/scos-release@sha256:42aa6ed98a44f01359438b0d97bdfbbc0365ae52fe47270576a13c4aa8ec3a50"', lastTransitionTime: '2026-09-01T08:10:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2026-08-02T11:20:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-1.okd.example
  uid: 3d4e2e55-8057-4104-8bb8-5f5911c77f1a
  creationTimestamp: '2026-02-13T11:20:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-3b1d53b9032ddb2a12eb86682b30b94e, machineconfiguration.openshift.io/desiredConfig: rendered-master-8b5be851e5215814ef10e67168ec7661, machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/reason: ''}
spec:
  unschedulable: true
  taints:
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-09-01T09:28:00Z'}
  - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-09-01T09:35:00Z'}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-09-01T09:35:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: master, uid: 6ee69be1-3423-48f6-8db8-15c521edb6dd, creationTimestamp: '2026-02-13T11:20:00Z'}
spec:
  paused: false
  configuration: {name: rendered-master-8b5be851e5215814ef10e67168ec7661}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
status:
  configuration: {name: rendered-master-3b1d53b9032ddb2a12eb86682b30b94e}
  machineCount: 3
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'False', lastTransitionTime: '2026-09-01T09:27:00Z'}
  - {type: Updating, status: 'True', message: All nodes are updating to MachineConfig rendered-master-8b5be851e5215814ef10e67168ec7661, lastTransitionTime: '2026-09-01T09:27:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2026-08-12T11:20:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-2.okd.example
  uid: a50a07ed-6c16-4b41-bfcf-037cc9dd6ef9
  creationTimestamp: '2026-02-13T11:20:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-3b1d53b9032ddb2a12eb86682b30b94e, machineconfiguration.openshift.io/desiredConfig: rendered-master-3b1d53b9032ddb2a12eb86682b30b94e, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-08-22T11:20:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-3.okd.example
  uid: ae5ae3f4-7f44-4590-8ebc-64b449e055ae
  creationTimestamp: '2026-02-13T11:20:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-3b1d53b9032ddb2a12eb86682b30b94e, machineconfiguration.openshift.io/desiredConfig: rendered-master-3b1d53b9032ddb2a12eb86682b30b94e, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-08-22T11:20:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1.okd.example
  uid: e4c09eeb-2805-4c9b-bcc7-aa8cb40516dc
  creationTimestamp: '2026-02-13T11:20:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-738b9452f0c80f0781a6233f7d85ffcd, machineconfiguration.openshift.io/desiredConfig: rendered-worker-0bd26db24fe18e5f685ebf61850758f2, machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/reason: ''}
spec:
  unschedulable: true
  taints:
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2026-09-01T09:28:00Z'}
  - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2026-09-01T09:35:00Z'}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2026-09-01T09:35:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker, uid: 2a27a00b-0cd1-4e61-a13e-4f745eae1de9, creationTimestamp: '2026-02-13T11:20:00Z'}
spec:
  paused: false
  configuration: {name: rendered-worker-0bd26db24fe18e5f685ebf61850758f2}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/worker: ''}
status:
  configuration: {name: rendered-worker-738b9452f0c80f0781a6233f7d85ffcd}
  machineCount: 3
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'False', lastTransitionTime: '2026-09-01T09:27:00Z'}
  - {type: Updating, status: 'True', message: All nodes are updating to MachineConfig rendered-worker-0bd26db24fe18e5f685ebf61850758f2, lastTransitionTime: '2026-09-01T09:27:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2026-08-12T11:20:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2.okd.example
  uid: 21feca40-1001-464e-bf25-62050bdb030a
  creationTimestamp: '2026-02-13T11:20:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-738b9452f0c80f0781a6233f7d85ffcd, machineconfiguration.openshift.io/desiredConfig: rendered-worker-738b9452f0c80f0781a6233f7d85ffcd, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-08-22T11:20:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3.okd.example
  uid: 94f49eaa-97a6-4abe-87f1-1520987e5fec
  creationTimestamp: '2026-02-13T11:20:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-738b9452f0c80f0781a6233f7d85ffcd, machineconfiguration.openshift.io/desiredConfig: rendered-worker-738b9452f0c80f0781a6233f7d85ffcd, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-08-22T11:20:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd, uid: d0f8f127-ff9f-42bb-b3f8-eece9a05dcbb, creationTimestamp: '2026-02-13T11:20:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.22.0-okd-scos.9}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2026-09-01T08:40:00Z'}
  - {type: Degraded, status: 'True', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1.okd.example" not ready since 2026-09-01 09:35:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)', lastTransitionTime: '2026-09-01T09:37:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver, uid: 58eeff95-ed87-4ac3-b44e-ebfb89600565, creationTimestamp: '2026-02-13T11:20:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.22.0-okd-scos.9}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2026-09-01T08:40:00Z'}
  - {type: Degraded, status: 'True', reason: NodeController_MasterNodesReady, message: 'NodeControllerDegraded: The master nodes not ready: node "master-1.okd.example" not ready since 2026-09-01 09:35:00 +0000 UTC because NodeStatusUnknown (Kubelet stopped posting node status.)', lastTransitionTime: '2026-09-01T09:37:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network, uid: f9f21db3-9304-41e1-9986-41a6167f0d94, creationTimestamp: '2026-02-13T11:20:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.22.0-okd-scos.9}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Progressing, status: 'True', reason: Deploying, message: DaemonSet "/openshift-ovn-kubernetes/ovnkube-node" is not available (awaiting 2 nodes), lastTransitionTime: '2026-09-01T09:35:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: dns, uid: 1dd6103a-b219-4959-ab0f-670944c683ce, creationTimestamp: '2026-02-13T11:20:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.22.0-okd-scos.9}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Progressing, status: 'True', reason: DNSReportsProgressingIsTrue, message: 'DNS "default" reports Progressing=True: "Have 4 available node-resolver pods, want 6."', lastTransitionTime: '2026-09-01T09:35:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: console, uid: 13f68b5d-dc15-4ab3-aed8-7a2280920579, creationTimestamp: '2026-02-13T11:20:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.22.0-okd-scos.9}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2026-09-01T09:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: 69dc59ad-5e69-41ce-b308-187f3c4f3299, creationTimestamp: '2026-02-13T11:20:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.22.0-okd-scos.6}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2026-08-12T11:20:00Z'}
  - {type: Progressing, status: 'True', message: Working towards 4.22.0-okd-scos.9, lastTransitionTime: '2026-09-01T09:22:00Z'}
  - {type: Degraded, status: 'True', reason: RequiredPoolsFailed, message: 'Unable to apply 4.22.0-okd-scos.9: error during syncRequiredMachineConfigPools: [context deadline exceeded, error required MachineConfigPool master is not ready, retrying. Status: (total: 3, ready 0, updated: 0, unavailable: 1, degraded: 0)]', lastTransitionTime: '2026-09-01T09:58:00Z'}
