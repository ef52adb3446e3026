apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: burnet
  namespace: trial
  uid: 19a7ce85-84c4-4c16-906a-f4b6552fac83
  creationTimestamp: '2024-07-18T08:13:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
  deletionTimestamp: '2024-07-18T08:44:00Z'
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: burnet-cp, namespace: trial}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HetznerCluster, name: burnet, namespace: trial}
status:
  phase: Deleting
  infrastructureReady: true
  controlPlaneReady: false
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: Deleted, lastTransitionTime: '2024-07-18T08:47:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2024-07-18T08:19:00Z'}
  - {type: ControlPlaneReady, status: 'False', severity: Info, reason: Deleted, lastTransitionTime: '2024-07-18T08:47:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2024-07-18T08:14:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerCluster
metadata:
  name: burnet
  namespace: trial
  uid: 4761ca09-fa5f-437f-aa94-64daae3648be
  creationTimestamp: '2024-07-18T08:13:00Z'
  labels: {cluster.x-k8s.io/cluster-name: burnet}
  finalizers: [hetznercluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: burnet, uid: 19a7ce85-84c4-4c16-906a-f4b6552fac83, controller: true}
  deletionTimestamp: '2024-07-18T08:47:00Z'
spec:
  controlPlaneRegions: [fsn1]
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2024-07-18T08:14:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: caph-controller-manager
  namespace: caph-system
  uid: 7a07c06c-1abd-47b4-a6b8-b7e159b24f20
  creationTimestamp: '2024-07-15T09:48:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: infrastructure-hetzner}
spec:
  replicas: 1
  selector:
    matchLabels: {app: caph-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  unavailableReplicas: 1
  conditions:
  - {type: Available, status: 'False', reason: MinimumReplicasUnavailable, message: Deployment does not have minimum availability., lastTransitionTime: '2024-07-18T09:46:00Z'}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: caph-controller-manager-bqq5l97vzp
  namespace: caph-system
  uid: cda9fbfe-c1c8-4fda-8743-f9988b64758d
  creationTimestamp: '2024-07-15T09:48:00Z'
  labels: {app: caph-controller-manager, cluster.x-k8s.io/provider: infrastructure-hetzner, pod-template-hash: bqq5l97vzp}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: caph-controller-manager, uid: 7a07c06c-1abd-47b4-a6b8-b7e159b24f20, controller: true}
spec: {replicas: 1}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: caph-controller-manager-bqq5l97vzp-g4rzs
  namespace: caph-system
  uid: 88aa487c-553f-409e-bcbc-27e5110591fa
  creationTimestamp: '2024-07-15T09:48:00Z'
  labels: {app: caph-controller-manager, cluster.x-k8s.io/provider: infrastructure-hetzner, pod-template-hash: bqq5l97vzp}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: caph-controller-manager-bqq5l97vzp, uid: cda9fbfe-c1c8-4fda-8743-f9988b64758d, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/caph-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-07-15T09:48:00Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [manager]', lastTransitionTime: '2024-07-18T09:46:00Z'}
  containerStatuses:
  - name: manager
    ready: false
    restartCount: 16
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container=manager pod=caph-controller-manager-bqq5l97vzp-g4rzs_caph-system(88aa487c-553f-409e-bcbc-27e5110591fa)}
    lastState:
      terminated: {exitCode: 2, reason: Error, startedAt: '2024-07-18T09:45:42Z', finishedAt: '2024-07-18T09:46:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capi-controller-manager
  namespace: capi-system
  uid: 93072c6d-e08d-4bae-962d-0383d81cd304
  creationTimestamp: '2024-07-15T09:48:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: cluster-api}
spec:
  replicas: 1
  selector:
    matchLabels: {app: capi-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-07-15T09:48:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capi-controller-manager-dhmr2cwqvp-9n4jn
  namespace: capi-system
  uid: 3207b9ee-7b3e-40ee-b410-2b7378e5fb44
  creationTimestamp: '2024-07-15T09:48:00Z'
  labels: {app: capi-controller-manager, cluster.x-k8s.io/provider: cluster-api, pod-template-hash: dhmr2cwqvp}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capi-controller-manager-dhmr2cwqvp, uid: 8fbb3851-eba1-4252-bdc9-134343ed62ee, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capi-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-07-15T09:48:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-07-15T09:48:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-07-15T09:48:12Z'}
