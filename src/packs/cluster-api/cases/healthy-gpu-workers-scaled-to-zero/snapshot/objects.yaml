apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: dotterel
  namespace: ml
  uid: 95f40b68-891d-4101-bb34-0835729a2660
  creationTimestamp: '2025-10-02T06:00:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: dotterel-cp, namespace: ml}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: dotterel, namespace: ml}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-02T06:01:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: dotterel
  namespace: ml
  uid: f8662b10-1d40-4b17-8f26-da5bd979904f
  creationTimestamp: '2025-10-02T06:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel}
  finalizers: [awscluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dotterel, uid: 95f40b68-891d-4101-bb34-0835729a2660, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:01:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: dotterel-cp
  namespace: ml
  uid: 6cc21a9d-6d15-4c2c-815c-c8a48d89e0af
  creationTimestamp: '2025-10-02T06:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dotterel, uid: 95f40b68-891d-4101-bb34-0835729a2660, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: dotterel-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.29.6
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: dotterel-cp-5n6rt
  namespace: ml
  uid: befa20e3-d62a-4d91-bbb8-d7851d7ff929
  creationTimestamp: '2025-10-02T06:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: dotterel-cp, uid: 6cc21a9d-6d15-4c2c-815c-c8a48d89e0af, controller: true}
spec:
  clusterName: dotterel
  version: v1.29.6
  providerID: aws:///eu-west-1a/i-03ed25a954d22c4ef
  bootstrap: {dataSecretName: dotterel-cp-5n6rt}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: dotterel-cp-5n6rt, namespace: ml}
status:
  phase: Running
  nodeRef: {kind: Node, name: dotterel-cp-5n6rt}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-10-02T06:01:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: dotterel-cp-5n6rt
  namespace: ml
  uid: 3b071152-b1e8-47bf-82e1-27eca388916d
  creationTimestamp: '2025-10-02T06:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: dotterel-cp-5n6rt, uid: befa20e3-d62a-4d91-bbb8-d7851d7ff929, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-03ed25a954d22c4ef'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: dotterel-md-0
  namespace: ml
  uid: 35168074-e156-448a-a3ad-3bb85ab7e732
  creationTimestamp: '2025-10-02T06:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dotterel, uid: 95f40b68-891d-4101-bb34-0835729a2660}
spec:
  clusterName: dotterel
  replicas: 1
  template:
    spec: {clusterName: dotterel, version: v1.29.6}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  unavailableReplicas: 0
  phase: Running
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: dotterel-md-0-5fqcx
  namespace: ml
  uid: 16479ed1-cb0a-4a9d-8e97-3d43e49562aa
  creationTimestamp: '2025-10-02T06:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel, cluster.x-k8s.io/deployment-name: dotterel-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: dotterel-md-0, uid: 35168074-e156-448a-a3ad-3bb85ab7e732, controller: true}
spec: {clusterName: dotterel, replicas: 1}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-10-02T06:06:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: dotterel-md-0-5fqcx-7zmh5
  namespace: ml
  uid: 49cbde90-67bd-4ee4-a140-743ed4e7a9a6
  creationTimestamp: '2025-10-02T06:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel, cluster.x-k8s.io/deployment-name: dotterel-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: dotterel-md-0-5fqcx, uid: 16479ed1-cb0a-4a9d-8e97-3d43e49562aa, controller: true}
spec:
  clusterName: dotterel
  version: v1.29.6
  providerID: aws:///eu-west-1a/i-074f5c2cb880e0e50
  bootstrap: {dataSecretName: dotterel-md-0-5fqcx-7zmh5}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: dotterel-md-0-5fqcx-7zmh5, namespace: ml}
status:
  phase: Running
  nodeRef: {kind: Node, name: dotterel-md-0-5fqcx-7zmh5}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-10-02T06:01:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: dotterel-md-0-5fqcx-7zmh5
  namespace: ml
  uid: cf3936db-498d-40c3-af10-b3c5ca4e5cae
  creationTimestamp: '2025-10-02T06:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: dotterel-md-0-5fqcx-7zmh5, uid: 49cbde90-67bd-4ee4-a140-743ed4e7a9a6, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-074f5c2cb880e0e50'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T06:04:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: dotterel-gpu
  namespace: ml
  uid: 38e57551-03e9-46dc-8611-aeecbe98e0f6
  creationTimestamp: '2025-10-02T06:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel}
  annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '6'}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dotterel, uid: 95f40b68-891d-4101-bb34-0835729a2660}
spec:
  clusterName: dotterel
  replicas: 0
  template:
    spec: {clusterName: dotterel, version: v1.29.6}
status:
  replicas: 0
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 0
  unavailableReplicas: 0
  phase: Running
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-02-27T06:00:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2026-02-27T06:00:00Z'}
  v1beta2:
    conditions:
    - {type: Available, status: 'True', reason: Available, message: '', lastTransitionTime: '2026-02-27T06:00:00Z'}
    - {type: MachinesReady, status: 'True', reason: NoReplicas, message: '', lastTransitionTime: '2026-02-27T06:00:00Z'}
    - {type: ScalingUp, status: 'False', reason: NotScalingUp, message: '', lastTransitionTime: '2026-02-26T06:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: dotterel-gpu-hs896
  namespace: ml
  uid: b642e7b1-30d4-4772-9987-938e34b33116
  creationTimestamp: '2025-10-02T06:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel, cluster.x-k8s.io/deployment-name: dotterel-gpu}
  annotations: {cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: '0', cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: '6'}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: dotterel-gpu, uid: 38e57551-03e9-46dc-8611-aeecbe98e0f6, controller: true}
spec: {clusterName: dotterel, replicas: 0}
status:
  replicas: 0
  readyReplicas: 0
  availableReplicas: 0
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2026-02-27T06:00:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2026-02-27T06:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineHealthCheck
metadata:
  name: dotterel-gpu
  namespace: ml
  uid: 8998924e-078d-4026-adb2-bb50a38cce24
  creationTimestamp: '2025-10-02T06:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: dotterel}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: dotterel, uid: 95f40b68-891d-4101-bb34-0835729a2660}
spec:
  clusterName: dotterel
  maxUnhealthy: 40%
  selector:
    matchLabels: {cluster.x-k8s.io/deployment-name: dotterel-gpu}
status:
  expectedMachines: 0
  currentHealthy: 0
  remediationsAllowed: 0
  conditions:
  - {type: RemediationAllowed, status: 'True', lastTransitionTime: '2025-10-02T06:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capa-controller-manager
  namespace: capa-system
  uid: 24ad2a73-d9d4-4c96-a57a-6411dcf4cfb8
  creationTimestamp: '2026-02-20T06:00:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: infrastructure-aws}
spec:
  replicas: 1
  selector:
    matchLabels: {app: capa-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2026-02-20T06:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capa-controller-manager-9lcjkrwxqt-5vgc7
  namespace: capa-system
  uid: f9b83d5d-cbab-404f-b422-3c39068fa422
  creationTimestamp: '2026-02-20T06:00:00Z'
  labels: {app: capa-controller-manager, cluster.x-k8s.io/provider: infrastructure-aws, pod-template-hash: 9lcjkrwxqt}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capa-controller-manager-9lcjkrwxqt, uid: f1e23b90-0aee-496b-9289-2384e3618e93, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capa-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-02-20T06:00:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-02-20T06:00:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-02-20T06:00:12Z'}
