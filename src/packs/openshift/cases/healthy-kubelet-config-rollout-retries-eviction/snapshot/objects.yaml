apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: eba607aa-c4ea-481a-b249-9de7c5e97910, creationTimestamp: '2025-03-01T10:40:00Z'}
spec: {clusterID: e44fde3e-9f1f-465b-b089-d7dec41c7aa3, channel: stable-4.18}
status:
  desired: {version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:22048c43e1bac59417a15db98d88676aa010130cbf639de19c9f985cd5d96c5a'}
  history:
  - {state: Completed, version: 4.18.22, image: 'quay.io/openshift-release-dev/ocp-release@sha256:22048c43e1bac59417a15db98d88676aa010130cbf639de19c9f985cd5d96c5a', startedTime: '2025-08-18T10:40:00Z', completionTime: '2025-08-18T11:50:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.18.22, lastTransitionTime: '2025-03-01T11:20:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2025-08-18T11:50:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.18.22, lastTransitionTime: '2025-08-18T11:50:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.18.22" image="quay.io/openshift-release-dev/ocp-release@sha256:22048c43e1bac59417a15db98d88676aa010130cbf639de19c9f985cd5d96c5a"', lastTransitionTime: '2025-08-18T10:40:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-08-18T10:40:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd, uid: 3ea5e231-d216-46fe-9d89-3652cf867199, creationTimestamp: '2025-03-01T10:40:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-07T10:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver, uid: e77c47c1-a0cc-4f56-baeb-7e1d971ca88d, creationTimestamp: '2025-03-01T10:40:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-07T10:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: monitoring, uid: 08a3bdc6-a86e-45b7-a73a-4738848bd284, creationTimestamp: '2025-03-01T10:40:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-07T10:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: 1bf41955-3dc8-48ca-99b6-36c8aa57e783, creationTimestamp: '2025-03-01T10:40:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.18.22}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-09-07T10:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Upgradeable, status: 'False', reason: PoolUpdating, message: 'One or more machine config pools are updating, please see `oc get mcp` for further details', lastTransitionTime: '2025-09-17T10:07:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: master, uid: 0bc900c9-0219-49b6-8358-e1e21588fbb4, creationTimestamp: '2025-03-01T10:40:00Z'}
spec:
  paused: false
  configuration: {name: rendered-master-e7db398e2310efb1bb8d28ac6fe85d28}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
status:
  configuration: {name: rendered-master-e7db398e2310efb1bb8d28ac6fe85d28}
  machineCount: 3
  updatedMachineCount: 3
  readyMachineCount: 3
  unavailableMachineCount: 0
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'True', lastTransitionTime: '2025-09-07T10:40:00Z'}
  - {type: Updating, status: 'False', lastTransitionTime: '2025-09-07T10:40:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2025-08-28T10:40:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker, uid: 7d2aae0d-f362-4e62-8acf-4f2867708f8d, creationTimestamp: '2025-03-01T10:40:00Z'}
spec:
  paused: false
  configuration: {name: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/worker: ''}
status:
  configuration: {name: rendered-worker-8d910c981a9c7af800a844f8510de5ab}
  machineCount: 5
  updatedMachineCount: 3
  readyMachineCount: 3
  unavailableMachineCount: 1
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'False', lastTransitionTime: '2025-09-17T10:07:00Z'}
  - {type: Updating, status: 'True', message: All nodes are updating to MachineConfig rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, lastTransitionTime: '2025-09-17T10:07:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2025-08-28T10:40:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  uid: b9785ab5-4c71-4041-83a9-7df4a60971f0
  creationTimestamp: '2025-03-01T10:40:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, machineconfiguration.openshift.io/desiredConfig: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-09-07T10:40:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  uid: 895e4a0f-a22b-4781-b2e8-4c65f3fcecce
  creationTimestamp: '2025-03-01T10:40:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, machineconfiguration.openshift.io/desiredConfig: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-09-07T10:40:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  uid: 41da1f64-8bb9-4621-8837-bb1f869a3570
  creationTimestamp: '2025-03-01T10:40:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, machineconfiguration.openshift.io/desiredConfig: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-09-07T10:40:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  uid: 26f59cad-bf9d-421c-a39e-41d5735f5569
  creationTimestamp: '2025-03-01T10:40:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-8d910c981a9c7af800a844f8510de5ab, machineconfiguration.openshift.io/desiredConfig: rendered-worker-dfbc9bdd4cba000506d4bbd322fd30c7, machineconfiguration.openshift.io/state: Working, machineconfiguration.openshift.io/reason: ''}
spec:
  unschedulable: true
  taints:
  - {key: node.kubernetes.io/unschedulable, effect: NoSchedule, timeAdded: '2025-09-17T10:37:30Z'}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-09-07T10:40:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-4
  uid: 54ffc880-5d82-48ae-adc5-8a50163d6409
  creationTimestamp: '2025-03-01T10:40:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-8d910c981a9c7af800a844f8510de5ab, machineconfiguration.openshift.io/desiredConfig: rendered-worker-8d910c981a9c7af800a844f8510de5ab, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.31.6}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-09-07T10:40:00Z'}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: queue, namespace: orders, uid: c9513585-9a6c-4f92-8cd8-37e57594825c, creationTimestamp: '2025-06-19T10:40:00Z'}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: queue}
status:
  currentHealthy: 2
  desiredHealthy: 2
  expectedPods: 3
  disruptionsAllowed: 0
  conditions:
  - {type: DisruptionAllowed, status: 'False', reason: InsufficientPods, lastTransitionTime: '2025-09-17T10:37:36Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: queue-0
  namespace: orders
  uid: 036b8ec4-9cf9-411a-b269-7b479e595de3
  creationTimestamp: '2025-09-17T10:38:24Z'
  labels: {app: queue}
spec:
  nodeName: worker-2
  containers:
  - {name: queue, image: 'registry.example/orders/queue:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-09-17T10:38:24Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [queue]', lastTransitionTime: '2025-09-17T10:38:24Z'}
  containerStatuses:
  - name: queue
    ready: false
    restartCount: 0
    state:
      running: {startedAt: '2025-09-17T10:38:36Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: queue-1
  namespace: orders
  uid: 87b87629-0239-4843-8d0e-fbaa9e30740c
  creationTimestamp: '2025-09-08T10:40:00Z'
  labels: {app: queue}
spec:
  nodeName: worker-3
  containers:
  - {name: queue, image: 'registry.example/orders/queue:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-09-08T10:40:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-09-08T10:40:24Z'}
  containerStatuses:
  - name: queue
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-09-08T10:40:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: queue-2
  namespace: orders
  uid: cabd3279-fe31-46b5-9fcf-1ace1187ccb4
  creationTimestamp: '2025-09-17T10:20:00Z'
  labels: {app: queue}
spec:
  nodeName: worker-0
  containers:
  - {name: queue, image: 'registry.example/orders/queue:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-09-17T10:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-09-17T10:20:24Z'}
  containerStatuses:
  - name: queue
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-09-17T10:20:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: machine-config-controller, namespace: openshift-machine-config-operator, uid: 5aad1979-25e3-43c2-92e5-b94e2766b68b, creationTimestamp: '2025-08-28T10:40:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: machine-config-controller}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-08-28T10:40:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: machine-config-controller-qjr7pzxtcs-8dssd
  namespace: openshift-machine-config-operator
  uid: a048921a-7030-4857-ae3a-47a10e0e7d04
  creationTimestamp: '2025-08-28T10:40:00Z'
  labels: {app: machine-config-controller, pod-template-hash: qjr7pzxtcs}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: machine-config-controller-qjr7pzxtcs, uid: ae47facb-1403-479a-98c0-3d0afc6fbb70, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: machine-config-controller, image: 'registry.example/openshift-machine-config-operator/machine-config-controller:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-08-28T10:40:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-08-28T10:40:24Z'}
  containerStatuses:
  - name: machine-config-controller
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-08-28T10:40:12Z'}
