apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: 399a35f2-9427-4ba9-9c54-0fd1dd717937, creationTimestamp: '2025-04-20T15:30:00Z'}
spec:
  clusterID: 2cb9553b-f4f7-4b7d-8531-b566892673f6
  channel: stable-4
  desiredUpdate: {version: 4.20.0-okd-scos.7, image: 'quay.io/okd/scos-release@sha256:eef3938a6536cb66ce1c8830416047c20dd0a76f0c54793d514d7caae6a5d8f4'}
status:
  desired: {version: 4.20.0-okd-scos.7, image: 'quay.io/okd/scos-release@sha256:eef3938a6536cb66ce1c8830416047c20dd0a76f0c54793d514d7caae6a5d8f4'}
  history:
  - {state: Partial, version: 4.20.0-okd-scos.7, image: 'quay.io/okd/scos-release@sha256:eef3938a6536cb66ce1c8830416047c20dd0a76f0c54793d514d7caae6a5d8f4', startedTime: '2025-11-06T12:40:00Z', completionTime: null, verified: true}
  - {state: Completed, version: 4.19.0-okd-scos.19, image: 'quay.io/okd/scos-release@sha256:45e098285fe73b48dd8ae12b4c40e770234ab8cbeb76da3ee511b7d8ca7e6343', startedTime: '2025-10-07T15:30:00Z', completionTime: '2025-10-07T16:40:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.19.0-okd-scos.19, lastTransitionTime: '2025-04-20T16:10:00Z'}
  - {type: Failing, status: 'True', reason: ClusterOperatorDegraded, message: Cluster operator machine-config is degraded, lastTransitionTime: '2025-11-06T15:05:00Z'}
  - {type: Progressing, status: 'True', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.20.0-okd-scos.7: wait has exceeded 40 minutes for these operators: machine-config', lastTransitionTime: '2025-11-06T12:40:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.20.0-okd-scos.7" image="quay.io/okd/scos-release@sha256:eef3938a6536cb66ce1c8830416047c20dd0a76f0c54793d514d7caae6a5d8f4"', lastTransitionTime: '2025-11-06T12:40:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-10-07T15:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd, uid: c690e044-15cf-4cf2-bade-3cb31ffd9177, creationTimestamp: '2025-04-20T15:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.7}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-06T13:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver, uid: d3ef76e8-bcd9-4764-bcfa-f96494c48505, creationTimestamp: '2025-04-20T15:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.7}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-06T13:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network, uid: 6ed2bb0a-f883-43a1-8f82-185f9d82325d, creationTimestamp: '2025-04-20T15:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.7}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-06T13:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: dns, uid: 53e28129-00d3-47c9-a746-d230ce035a6e, creationTimestamp: '2025-04-20T15:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.7}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-06T13:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: 64f3a727-b3b5-453d-a480-a05ba6a224c5, creationTimestamp: '2025-04-20T15:30:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.19.0-okd-scos.19}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-17T15:30:00Z'}
  - {type: Progressing, status: 'True', message: Working towards 4.20.0-okd-scos.7, lastTransitionTime: '2025-11-06T13:50:00Z'}
  - {type: Degraded, status: 'True', reason: RequiredPoolsFailed, message: 'Unable to apply 4.20.0-okd-scos.7: error during syncRequiredMachineConfigPools: [context deadline exceeded, error MachineConfigPool master is not ready, retrying. Status: (pool degraded: true total: 3, ready 0, updated: 0, unavailable: 1)]', lastTransitionTime: '2025-11-06T14:24:00Z'}
  - {type: Upgradeable, status: 'False', reason: DegradedPool, message: 'One or more machine config pools are degraded, please see `oc get mcp` for further details and resolve before upgrading', lastTransitionTime: '2025-11-06T14:02:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-0.okd.example
  uid: 91683de8-bab7-4867-bf99-f4f5abcad008
  creationTimestamp: '2025-04-20T15:30:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-c155ecaa97bf1654e7839bf6c8e95ce2, machineconfiguration.openshift.io/desiredConfig: rendered-master-cb1cf0086ff972568593ed41e369f1f1, machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: 'failed to update OS to quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error running rpm-ostree rebase --experimental ostree-unverified-registry:quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error: Sanity-checking final rootfs: bwrap(/usr/bin/true): Child process exited with code 127

      : exit status 1'}
spec:
  unschedulable: true
  taints:
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2025-11-06T13:56:00Z'}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-10-27T15:30:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: master, uid: 9fe5f74a-9be4-4a55-bfb5-5e7cc0119b16, creationTimestamp: '2025-04-20T15:30:00Z'}
spec:
  paused: false
  configuration: {name: rendered-master-cb1cf0086ff972568593ed41e369f1f1}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
status:
  configuration: {name: rendered-master-c155ecaa97bf1654e7839bf6c8e95ce2}
  machineCount: 3
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 1
  conditions:
  - {type: Updated, status: 'False', lastTransitionTime: '2025-11-06T13:55:00Z'}
  - {type: Updating, status: 'True', message: All nodes are updating to MachineConfig rendered-master-cb1cf0086ff972568593ed41e369f1f1, lastTransitionTime: '2025-11-06T13:55:00Z'}
  - {type: NodeDegraded, status: 'True', reason: 1 nodes are reporting degraded status on sync, message: 'Node master-0.okd.example is reporting: "failed to update OS to quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error running rpm-ostree rebase --experimental ostree-unverified-registry:quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error: Sanity-checking final rootfs: bwrap(/usr/bin/true): Child process exited with code 127\n: exit status 1"', lastTransitionTime: '2025-11-06T14:02:00Z'}
  - {type: Degraded, status: 'True', lastTransitionTime: '2025-11-06T14:02:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-1.okd.example
  uid: 8b5c2684-80bb-4605-b3be-1c00c37cb038
  creationTimestamp: '2025-04-20T15:30:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-c155ecaa97bf1654e7839bf6c8e95ce2, machineconfiguration.openshift.io/desiredConfig: rendered-master-c155ecaa97bf1654e7839bf6c8e95ce2, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-10-27T15:30:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: master-2.okd.example
  uid: cfa5aa97-f866-4b54-a4f8-fb61cf2af010
  creationTimestamp: '2025-04-20T15:30:00Z'
  labels: {node-role.kubernetes.io/master: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-master-c155ecaa97bf1654e7839bf6c8e95ce2, machineconfiguration.openshift.io/desiredConfig: rendered-master-c155ecaa97bf1654e7839bf6c8e95ce2, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-10-27T15:30:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0.okd.example
  uid: 105e04f0-e5a0-4153-ba56-39b99b580f20
  creationTimestamp: '2025-04-20T15:30:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-8944a9740d617bdfb398282c8d837ff9, machineconfiguration.openshift.io/desiredConfig: rendered-worker-78cbe9e8548169972f2a6a3fa9f35368, machineconfiguration.openshift.io/state: Degraded, machineconfiguration.openshift.io/reason: 'failed to update OS to quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error running rpm-ostree rebase --experimental ostree-unverified-registry:quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error: Sanity-checking final rootfs: bwrap(/usr/bin/true): Child process exited with code 127

      : exit status 1'}
spec:
  unschedulable: true
  taints:
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2025-11-06T13:56:00Z'}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-10-27T15:30:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker, uid: 1e4b5061-49c3-48b7-94e9-f76afa799581, creationTimestamp: '2025-04-20T15:30:00Z'}
spec:
  paused: false
  configuration: {name: rendered-worker-78cbe9e8548169972f2a6a3fa9f35368}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/worker: ''}
status:
  configuration: {name: rendered-worker-8944a9740d617bdfb398282c8d837ff9}
  machineCount: 2
  updatedMachineCount: 0
  readyMachineCount: 0
  unavailableMachineCount: 1
  degradedMachineCount: 1
  conditions:
  - {type: Updated, status: 'False', lastTransitionTime: '2025-11-06T13:55:00Z'}
  - {type: Updating, status: 'True', message: All nodes are updating to MachineConfig rendered-worker-78cbe9e8548169972f2a6a3fa9f35368, lastTransitionTime: '2025-11-06T13:55:00Z'}
  - {type: NodeDegraded, status: 'True', reason: 1 nodes are reporting degraded status on sync, message: 'Node worker-0.okd.example is reporting: "failed to update OS to quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error running rpm-ostree rebase --experimental ostree-unverified-registry:quay.io/okd/scos-content@sha256:66cc58f05b70a906d04f1f687947d36b7254c4b217fd42796c36c3befa4c74a5: error: Sanity-checking final rootfs: bwrap(/usr/bin/true): Child process exited with code 127\n: exit status 1"', lastTransitionTime: '2025-11-06T14:02:00Z'}
  - {type: Degraded, status: 'True', lastTransitionTime: '2025-11-06T14:02:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1.okd.example
  uid: f327fd88-8f67-4e37-b875-b890ab1f57d8
  creationTimestamp: '2025-04-20T15:30:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-8944a9740d617bdfb398282c8d837ff9, machineconfiguration.openshift.io/desiredConfig: rendered-worker-8944a9740d617bdfb398282c8d837ff9, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-10-27T15:30:00Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: machine-config-daemon-wtpkj
  namespace: openshift-machine-config-operator
  uid: 11ea5445-aa27-479c-9f82-8c3207ccd0cf
  creationTimestamp: '2025-11-06T13:52:00Z'
  labels: {k8s-app: machine-config-daemon}
spec:
  nodeName: master-0.okd.example
  containers:
  - {name: machine-config-daemon, image: 'registry.example/openshift-machine-config-operator/machine-config-daemon:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-11-06T13:52:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-06T13:52:24Z'}
  containerStatuses:
  - name: machine-config-daemon
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-11-06T13:52:12Z'}
