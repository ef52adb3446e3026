apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: ac7af2bd-fe0d-4f16-b552-0262a14f396e, creationTimestamp: '2025-02-10T19:03:00Z'}
spec: {clusterID: 8dde7dd4-13e5-487b-9be4-06cb87952df9, channel: stable-4.18}
status:
  desired: {version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:c7a9bfc0b92009c6b04598a0ed475fc307af4dcef5447bc1accd6cf377f6dd18'}
  history:
  - {state: Completed, version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:c7a9bfc0b92009c6b04598a0ed475fc307af4dcef5447bc1accd6cf377f6dd18', startedTime: '2025-07-30T19:03:00Z', completionTime: '2025-07-30T20:13:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.18.22, lastTransitionTime: '2025-02-10T19:43:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2025-07-30T20:13:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.18.22, lastTransitionTime: '2025-07-30T20:13:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.18.22" image="quay.io/openshift-release-dev/ocp-release@sha256:c7a9bfc0b92009c6b04598a0ed475fc307af4dcef5447bc1accd6cf377f6dd18"', lastTransitionTime: '2025-07-30T19:03:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-07-30T19:03:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-api, uid: ab437ba1-a013-4324-bba1-8e94d8b8e86f, creationTimestamp: '2025-02-10T19:03:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-19T19:03:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: cluster-autoscaler, uid: 1b4fc846-b14a-4284-894c-36df8372d859, creationTimestamp: '2025-02-10T19:03:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-19T19:03:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: 30d35e53-46b2-4d80-ad7e-40927930829e, creationTimestamp: '2025-02-10T19:03:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-19T19:03:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
---
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata: {name: rowan-worker-us-west-2a, namespace: openshift-machine-api, uid: fca57004-1bd7-4094-843e-8d7edc60f192, creationTimestamp: '2025-08-09T19:03:00Z'}
spec: {replicas: 2}
status: {replicas: 2, fullyLabeledReplicas: 2, readyReplicas: 2, availableReplicas: 2}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-14-1.us-west-2.compute.internal
  uid: 1d93d9b1-cc00-4122-9e8e-fd033379744a
  creationTimestamp: '2025-08-09T19:08:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-81398538bc36fdbc971bf6dac814bb75, machineconfiguration.openshift.io/desiredConfig: rendered-worker-81398538bc36fdbc971bf6dac814bb75, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-08-19T19:03:00Z'}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: rowan-worker-us-west-2a-h4nlz
  namespace: openshift-machine-api
  uid: ebeafbd3-7b60-45a3-9f7e-5eb9bd42e5d6
  creationTimestamp: '2025-08-09T19:04:00Z'
  labels: {machine.openshift.io/cluster-api-machineset: rowan-worker-us-west-2a, machine.openshift.io/cluster-api-machine-role: worker}
  annotations: {machine.openshift.io/instance-state: running}
  finalizers: [machine.machine.openshift.io]
  ownerReferences:
  - {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: rowan-worker-us-west-2a, uid: fca57004-1bd7-4094-843e-8d7edc60f192, controller: true}
spec: {providerID: 'aws:///us-west-2a/i-046abe7bc864a0dd7'}
status:
  phase: Running
  nodeRef: {kind: Node, name: ip-10-0-14-1.us-west-2.compute.internal}
  addresses:
  - {type: InternalIP, address: 10.0.140.21}
  providerStatus:
    instanceId: i-046abe7bc864a0dd7
    instanceState: running
    conditions:
    - {type: MachineCreation, status: 'True', reason: MachineCreationSucceeded, message: Machine successfully created, lastTransitionTime: '2025-08-09T19:04:06Z'}
  conditions:
  - {type: InstanceExists, status: 'True', lastTransitionTime: '2025-08-09T19:04:12Z'}
  - {type: Drainable, status: 'True', lastTransitionTime: '2025-08-09T19:04:12Z'}
  - {type: Terminable, status: 'True', lastTransitionTime: '2025-08-09T19:04:12Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-14-2.us-west-2.compute.internal
  uid: 030f7b59-403e-4125-b5f4-1c79d550098a
  creationTimestamp: '2025-08-09T19:08:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-81398538bc36fdbc971bf6dac814bb75, machineconfiguration.openshift.io/desiredConfig: rendered-worker-81398538bc36fdbc971bf6dac814bb75, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-08-19T19:03:00Z'}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: rowan-worker-us-west-2a-c4h2s
  namespace: openshift-machine-api
  uid: 64f01f36-35c4-42b6-a633-e396190952cf
  creationTimestamp: '2025-08-09T19:04:00Z'
  labels: {machine.openshift.io/cluster-api-machineset: rowan-worker-us-west-2a, machine.openshift.io/cluster-api-machine-role: worker}
  annotations: {machine.openshift.io/instance-state: running}
  finalizers: [machine.machine.openshift.io]
  ownerReferences:
  - {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: rowan-worker-us-west-2a, uid: fca57004-1bd7-4094-843e-8d7edc60f192, controller: true}
spec: {providerID: 'aws:///us-west-2a/i-019f1e12270facc30'}
status:
  phase: Running
  nodeRef: {kind: Node, name: ip-10-0-14-2.us-west-2.compute.internal}
  addresses:
  - {type: InternalIP, address: 10.0.140.22}
  providerStatus:
    instanceId: i-019f1e12270facc30
    instanceState: running
    conditions:
    - {type: MachineCreation, status: 'True', reason: MachineCreationSucceeded, message: Machine successfully created, lastTransitionTime: '2025-08-09T19:04:06Z'}
  conditions:
  - {type: InstanceExists, status: 'True', lastTransitionTime: '2025-08-09T19:04:12Z'}
  - {type: Drainable, status: 'True', lastTransitionTime: '2025-08-09T19:04:12Z'}
  - {type: Terminable, status: 'True', lastTransitionTime: '2025-08-09T19:04:12Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-14-77.us-west-2.compute.internal
  uid: 8fb96b34-2dbf-472b-bdf2-76cd7ff95c64
  creationTimestamp: '2025-08-29T09:03:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-81398538bc36fdbc971bf6dac814bb75, machineconfiguration.openshift.io/desiredConfig: rendered-worker-81398538bc36fdbc971bf6dac814bb75, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec:
  unschedulable: true
  taints:
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2025-08-29T18:59:30Z'}
  - {key: node.kubernetes.io/unreachable, effect: NoExecute, timeAdded: '2025-08-29T19:02:12Z'}
  - {key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: Unknown, reason: NodeStatusUnknown, message: Kubelet stopped posting node status., lastTransitionTime: '2025-08-29T19:02:12Z'}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: rowan-worker-us-west-2a-9xpq6
  namespace: openshift-machine-api
  uid: 3f307999-8683-4d85-8d5f-5015b65bf016
  creationTimestamp: '2025-08-29T08:58:00Z'
  labels: {machine.openshift.io/cluster-api-machineset: rowan-worker-us-west-2a, machine.openshift.io/cluster-api-machine-role: worker}
  annotations: {machine.openshift.io/instance-state: shutting-down}
  finalizers: [machine.machine.openshift.io]
  ownerReferences:
  - {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: rowan-worker-us-west-2a, uid: fca57004-1bd7-4094-843e-8d7edc60f192, controller: true}
  deletionTimestamp: '2025-08-29T18:59:30Z'
spec: {providerID: 'aws:///us-west-2a/i-0c16ebce29ea47565'}
status:
  phase: Deleting
  nodeRef: {kind: Node, name: ip-10-0-14-77.us-west-2.compute.internal}
  addresses:
  - {type: InternalIP, address: 10.0.140.23}
  providerStatus:
    instanceId: i-0c16ebce29ea47565
    instanceState: shutting-down
    conditions:
    - {type: MachineCreation, status: 'True', reason: MachineCreationSucceeded, message: Machine successfully created, lastTransitionTime: '2025-08-29T08:58:06Z'}
  conditions:
  - {type: InstanceExists, status: 'True', lastTransitionTime: '2025-08-29T08:58:12Z'}
  - {type: Drainable, status: 'True', lastTransitionTime: '2025-08-29T08:58:12Z'}
  - {type: Terminable, status: 'True', lastTransitionTime: '2025-08-29T08:58:12Z'}
  - {type: Drained, status: 'True', message: Drain finished successfully, lastTransitionTime: '2025-08-29T19:01:18Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network, uid: 007846a4-1582-4b13-95e7-8d986a3d2086, creationTimestamp: '2025-02-10T19:03:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
  - {type: Progressing, status: 'True', reason: Deploying, message: DaemonSet "/openshift-multus/multus" is not available (awaiting 1 nodes), lastTransitionTime: '2025-08-29T19:02:18Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-09T19:03:00Z'}
