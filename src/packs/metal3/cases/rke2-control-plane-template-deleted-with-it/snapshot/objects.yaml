apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: teasel
  namespace: edge
  uid: bca0c8db-0a29-4f4d-95f4-6166acd08872
  creationTimestamp: '2026-08-23T15:41:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
  deletionTimestamp: '2026-08-25T14:54:00Z'
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: RKE2ControlPlane, name: teasel-cp, namespace: edge}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3Cluster, name: teasel, namespace: edge}
status:
  phase: Deleting
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-08-23T15:47:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2026-08-23T15:47:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2026-08-23T15:47:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2026-08-23T15:42:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: Metal3Cluster
metadata:
  name: teasel
  namespace: edge
  uid: 687df20b-6b57-4e5a-8f00-05764c6d173b
  creationTimestamp: '2026-08-23T15:41:00Z'
  labels: {cluster.x-k8s.io/cluster-name: teasel}
  finalizers: [metal3cluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: teasel, uid: bca0c8db-0a29-4f4d-95f4-6166acd08872, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-08-23T15:42:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: RKE2ControlPlane
metadata:
  name: teasel-cp
  namespace: edge
  uid: 8e59e212-a879-42e1-aded-20e72aaf79a1
  creationTimestamp: '2026-08-23T15:41:00Z'
  labels: {cluster.x-k8s.io/cluster-name: teasel}
  finalizers: [rke2.controleplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: teasel, uid: bca0c8db-0a29-4f4d-95f4-6166acd08872, controller: true}
  deletionTimestamp: '2026-08-25T14:54:00Z'
spec:
  replicas: 1
  version: v1.34.2+rke2r1
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3MachineTemplate, name: teasel-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.34.2+rke2r1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-08-23T15:47:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2026-08-23T15:47:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2026-08-23T15:47:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2026-08-23T15:47:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: teasel-cp-dk8mn
  namespace: edge
  uid: 0dabe1e4-3c62-4dba-a044-f3612a301cf9
  creationTimestamp: '2026-08-23T15:42:00Z'
  labels: {cluster.x-k8s.io/cluster-name: teasel, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: RKE2ControlPlane, name: teasel-cp, uid: 8e59e212-a879-42e1-aded-20e72aaf79a1, controller: true}
spec:
  clusterName: teasel
  version: v1.34.2+rke2r1
  providerID: metal3://8c3fd96f-d1ee-47db-83de-cc59f7e81b58
  bootstrap: {dataSecretName: teasel-cp-dk8mn}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3Machine, name: teasel-cp-dk8mn, namespace: edge}
status:
  phase: Running
  nodeRef: {kind: Node, name: teasel-cp-dk8mn}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-08-23T15:45:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2026-08-23T15:45:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2026-08-23T15:45:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2026-08-23T15:42:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: Metal3Machine
metadata:
  name: teasel-cp-dk8mn
  namespace: edge
  uid: 8e7e163c-b821-4681-8652-a7ae158342d0
  creationTimestamp: '2026-08-23T15:42:00Z'
  labels: {cluster.x-k8s.io/cluster-name: teasel}
  finalizers: [metal3machine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: teasel-cp-dk8mn, uid: 0dabe1e4-3c62-4dba-a044-f3612a301cf9, controller: true}
spec: {providerID: 'metal3://8c3fd96f-d1ee-47db-83de-cc59f7e81b58'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-08-23T15:45:00Z'}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: rack2-u11
  namespace: edge
  uid: 0534b581-e9b6-4742-97d2-d8008ef31b99
  creationTimestamp: '2026-08-19T15:41:00Z'
  finalizers: [baremetalhost.metal3.io]
spec:
  online: true
  bootMACAddress: 52:54:00:3a:10:02
  bmc: {address: 'ipmi://192.0.2.32', credentialsName: rack2-u11-bmc}
  consumerRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: Metal3Machine, name: teasel-cp-dk8mn, namespace: edge}
status:
  operationalStatus: OK
  errorMessage: ''
  errorCount: 0
  poweredOn: true
  lastUpdated: '2026-08-23T15:51:00Z'
  provisioning: {state: provisioned, ID: 1a357243-7c78-43c5-b392-70e8322e7c01}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: rack2-u12
  namespace: edge
  uid: 1236172f-6da0-4299-aa72-8bb9bc4484b3
  creationTimestamp: '2026-08-19T15:41:00Z'
  finalizers: [baremetalhost.metal3.io]
spec:
  online: true
  bootMACAddress: 52:54:00:3a:10:03
  bmc: {address: 'ipmi://192.0.2.33', credentialsName: rack2-u12-bmc}
status:
  operationalStatus: OK
  errorMessage: ''
  errorCount: 0
  poweredOn: true
  lastUpdated: '2026-08-20T15:41:00Z'
  provisioning: {state: available, ID: cdc98908-d71d-4e21-bba7-54b8021b2aa9}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: rke2-control-plane-controller-manager
  namespace: rke2-control-plane-system
  uid: 4cb67f68-3541-4eee-902a-b3674bf27e18
  creationTimestamp: '2026-08-18T15:41:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: control-plane-rke2}
spec:
  replicas: 1
  selector:
    matchLabels: {app: rke2-control-plane-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2026-08-18T15:41:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: rke2-control-plane-controller-manager-mdzjz7ff6j-z8xqz
  namespace: rke2-control-plane-system
  uid: 770988f7-8795-400a-b731-de4bc9649a7c
  creationTimestamp: '2026-08-18T15:41:00Z'
  labels: {app: rke2-control-plane-controller-manager, cluster.x-k8s.io/provider: control-plane-rke2, pod-template-hash: mdzjz7ff6j}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: rke2-control-plane-controller-manager-mdzjz7ff6j, uid: 5c0bba84-803f-4261-b0a1-e9fadfe2bcdb, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/rke2-control-plane-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-08-18T15:41:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-08-18T15:41:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-08-18T15:41:12Z'}
