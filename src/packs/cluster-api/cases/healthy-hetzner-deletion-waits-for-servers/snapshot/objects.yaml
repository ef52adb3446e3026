apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: stint
  namespace: trial
  uid: 18d6922c-dea6-4795-9ec9-77fc5f5d913f
  creationTimestamp: '2025-09-03T17:22:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
  deletionTimestamp: '2025-09-09T17:19:00Z'
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: stint-cp, namespace: trial}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HetznerCluster, name: stint, namespace: trial}
status:
  phase: Deleting
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-09-03T17:28:00Z'}
  - {type: ControlPlaneReady, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-09-03T17:23:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HetznerCluster
metadata:
  name: stint
  namespace: trial
  uid: 7ff90271-b70d-4c4e-a425-6f25d1cc9ce4
  creationTimestamp: '2025-09-03T17:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: stint}
  finalizers: [hetznercluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: stint, uid: 18d6922c-dea6-4795-9ec9-77fc5f5d913f, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-09-03T17:23:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: stint-cp
  namespace: trial
  uid: ca3c2893-55f8-4bd4-b270-8745cf99895c
  creationTimestamp: '2025-09-03T17:22:00Z'
  labels: {cluster.x-k8s.io/cluster-name: stint}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: stint, uid: 18d6922c-dea6-4795-9ec9-77fc5f5d913f, controller: true}
  deletionTimestamp: '2025-09-09T17:21:00Z'
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HetznerMachineTemplate, name: stint-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.29.6
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-09-03T17:28:00Z'}
  - {type: MachinesReady, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
  - {type: Resized, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: stint-cp-cjgbt
  namespace: trial
  uid: 5abcc994-f4ce-4078-aabc-9c332f499b01
  creationTimestamp: '2025-09-03T17:23:00Z'
  labels: {cluster.x-k8s.io/cluster-name: stint, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: stint-cp, uid: ca3c2893-55f8-4bd4-b270-8745cf99895c, controller: true}
  deletionTimestamp: '2025-09-09T17:21:00Z'
spec:
  clusterName: stint
  version: v1.29.6
  providerID: hcloud://89775460-7136-42d8-92f5-36ee259e623f
  bootstrap: {dataSecretName: stint-cp-cjgbt}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: HCloudMachine, name: stint-cp-cjgbt, namespace: trial}
status:
  phase: Running
  nodeRef: {kind: Node, name: stint-cp-cjgbt}
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: Deleting, lastTransitionTime: '2025-09-09T17:21:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-09-03T17:23:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: HCloudMachine
metadata:
  name: stint-cp-cjgbt
  namespace: trial
  uid: f1549878-fd78-4582-b0c9-f2b59558ccaa
  creationTimestamp: '2025-09-03T17:23:00Z'
  labels: {cluster.x-k8s.io/cluster-name: stint}
  finalizers: [hcloudmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: stint-cp-cjgbt, uid: 5abcc994-f4ce-4078-aabc-9c332f499b01, controller: true}
  deletionTimestamp: '2025-09-09T17:21:00Z'
spec: {providerID: 'hcloud://89775460-7136-42d8-92f5-36ee259e623f'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: ServerTerminating, message: Instance has been shut down, lastTransitionTime: '2025-09-09T17:21:06Z'}
  - {type: ServerAvailable, status: 'False', severity: Info, reason: ServerTerminating, message: Instance has been shut down, lastTransitionTime: '2025-09-09T17:21:06Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capi-controller-manager
  namespace: capi-system
  uid: 7dce7a18-1c7d-4e6d-9fa1-8c1e03cbd966
  creationTimestamp: '2025-08-31T17:22:00Z'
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-08-31T17:22:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capi-controller-manager-zrpggqp56v-97jfn
  namespace: capi-system
  uid: b0d7d30c-3e6f-4a9e-b0f3-ce155d8215ca
  creationTimestamp: '2025-08-31T17:22:00Z'
  labels: {app: capi-controller-manager, cluster.x-k8s.io/provider: cluster-api, pod-template-hash: zrpggqp56v}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capi-controller-manager-zrpggqp56v, uid: a6f0d49c-798b-44f5-b6a2-4efbd573eb2b, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capi-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-08-31T17:22:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-08-31T17:22:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-08-31T17:22:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: caph-controller-manager
  namespace: caph-system
  uid: b4280db2-9de7-4453-9411-f025b9a7efe2
  creationTimestamp: '2025-08-31T17:22:00Z'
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
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-08-31T17:22:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: caph-controller-manager-wxbxlldcft-g4hd7
  namespace: caph-system
  uid: 5cae7e21-21c7-44f8-89c6-3331bbd295db
  creationTimestamp: '2025-08-31T17:22:00Z'
  labels: {app: caph-controller-manager, cluster.x-k8s.io/provider: infrastructure-hetzner, pod-template-hash: wxbxlldcft}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: caph-controller-manager-wxbxlldcft, uid: 0e3e4d83-39df-4f27-be97-b1e2ba7011b7, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/caph-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-08-31T17:22:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-08-31T17:22:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-08-31T17:22:12Z'}
