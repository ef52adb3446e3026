apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: knot
  namespace: prod
  uid: 48d739b0-c9d8-4898-b6b7-bd73730027a7
  creationTimestamp: '2025-02-03T20:31:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: knot-cp, namespace: prod}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: knot, namespace: prod}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: RollingUpdateInProgress, message: Rolling 1 replicas with outdated spec (3 replicas up to date), lastTransitionTime: '2025-06-03T20:27:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-02-03T20:37:00Z'}
  - {type: ControlPlaneReady, status: 'False', severity: Warning, reason: RollingUpdateInProgress, message: Rolling 1 replicas with outdated spec (3 replicas up to date), lastTransitionTime: '2025-06-03T20:27:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-02-03T20:32:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: knot
  namespace: prod
  uid: c3650492-c109-487d-8b8b-d15f4e5c11b7
  creationTimestamp: '2025-02-03T20:31:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot}
  finalizers: [awscluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: knot, uid: 48d739b0-c9d8-4898-b6b7-bd73730027a7, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-02-03T20:32:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: knot-cp
  namespace: prod
  uid: 900bff9b-db79-46ed-bf7b-8dd01c573b30
  creationTimestamp: '2025-02-03T20:31:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: knot, uid: 48d739b0-c9d8-4898-b6b7-bd73730027a7, controller: true}
spec:
  replicas: 3
  version: v1.31.9
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: knot-cp}
status:
  initialized: true
  ready: true
  replicas: 4
  readyReplicas: 3
  updatedReplicas: 3
  version: v1.30.12
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: RollingUpdateInProgress, message: Rolling 1 replicas with outdated spec (3 replicas up to date), lastTransitionTime: '2025-06-03T20:27:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-02-03T20:37:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2025-02-03T20:37:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingDown, message: Scaling down control plane to 3 replicas (actual 4), lastTransitionTime: '2025-06-03T20:27:00Z'}
  - {type: MachinesSpecUpToDate, status: 'False', severity: Warning, reason: RollingUpdateInProgress, message: Rolling 1 replicas with outdated spec (3 replicas up to date), lastTransitionTime: '2025-06-03T20:27:00Z'}
  - {type: EtcdClusterHealthy, status: 'False', severity: Error, reason: EtcdClusterUnhealthy, message: 'Following machines are reporting etcd member errors: knot-cp-jlxxv', lastTransitionTime: '2025-06-03T20:30:18Z'}
  unavailableReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: knot-cp-z85pt
  namespace: prod
  uid: c416dbc9-46e8-4ec8-aaab-8a8202d3f1ed
  creationTimestamp: '2025-02-03T20:32:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: knot-cp, uid: 900bff9b-db79-46ed-bf7b-8dd01c573b30, controller: true}
spec:
  clusterName: knot
  version: v1.30.12
  providerID: aws:///eu-west-1a/i-0c4054061172f375b
  bootstrap: {dataSecretName: knot-cp-z85pt}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: knot-cp-z85pt, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: knot-cp-z85pt}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-02-03T20:35:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-02-03T20:35:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-02-03T20:35:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-02-03T20:32:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: knot-cp-z85pt
  namespace: prod
  uid: b7163ed1-fb36-4f85-926b-372b5beb0780
  creationTimestamp: '2025-02-03T20:32:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: knot-cp-z85pt, uid: c416dbc9-46e8-4ec8-aaab-8a8202d3f1ed, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0c4054061172f375b'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-02-03T20:35:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: knot-cp-whrsc
  namespace: prod
  uid: 39ce29fb-ff18-4809-8151-0ec6f4363b0e
  creationTimestamp: '2025-06-03T20:08:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: knot-cp, uid: 900bff9b-db79-46ed-bf7b-8dd01c573b30, controller: true}
spec:
  clusterName: knot
  version: v1.31.9
  providerID: aws:///eu-west-1a/i-06151695f3eed5467
  bootstrap: {dataSecretName: knot-cp-whrsc}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: knot-cp-whrsc, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: knot-cp-whrsc}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-06-03T20:11:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-06-03T20:11:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-06-03T20:11:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-06-03T20:08:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: knot-cp-whrsc
  namespace: prod
  uid: 6102d311-a115-4e27-afa4-f10caa2470bc
  creationTimestamp: '2025-06-03T20:08:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: knot-cp-whrsc, uid: 39ce29fb-ff18-4809-8151-0ec6f4363b0e, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-06151695f3eed5467'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-06-03T20:11:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: knot-cp-ct6pw
  namespace: prod
  uid: 0c5986d5-8e8d-4b90-bbed-f127d7ed7d3e
  creationTimestamp: '2025-06-03T20:17:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: knot-cp, uid: 900bff9b-db79-46ed-bf7b-8dd01c573b30, controller: true}
spec:
  clusterName: knot
  version: v1.31.9
  providerID: aws:///eu-west-1a/i-04866ff21b903af89
  bootstrap: {dataSecretName: knot-cp-ct6pw}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: knot-cp-ct6pw, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: knot-cp-ct6pw}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-06-03T20:20:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-06-03T20:20:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-06-03T20:20:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-06-03T20:17:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: knot-cp-ct6pw
  namespace: prod
  uid: 3a509559-7213-429b-94df-893b61ff6ae3
  creationTimestamp: '2025-06-03T20:17:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: knot-cp-ct6pw, uid: 0c5986d5-8e8d-4b90-bbed-f127d7ed7d3e, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-04866ff21b903af89'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-06-03T20:20:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: knot-cp-jlxxv
  namespace: prod
  uid: 3d662a8a-955f-435a-85d6-042a0fb838f2
  creationTimestamp: '2025-06-03T20:27:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: knot-cp, uid: 900bff9b-db79-46ed-bf7b-8dd01c573b30, controller: true}
spec:
  clusterName: knot
  version: v1.31.9
  providerID: aws:///eu-west-1a/i-07d35dbd9487c9dd5
  bootstrap: {dataSecretName: knot-cp-jlxxv}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: knot-cp-jlxxv, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: knot-cp-jlxxv}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-06-03T20:30:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-06-03T20:30:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeConditionsFailed, message: 'Node condition Ready is False. ', lastTransitionTime: '2025-06-03T20:30:12Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-06-03T20:27:00Z'}
  - {type: EtcdMemberHealthy, status: 'False', severity: Error, reason: EtcdMemberUnhealthy, message: Missing etcd member, lastTransitionTime: '2025-06-03T20:30:18Z'}
  - {type: APIServerPodHealthy, status: 'False', severity: Info, reason: PodProvisioning, message: Waiting for startup or readiness probes, lastTransitionTime: '2025-06-03T20:30:18Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: knot-cp-jlxxv
  namespace: prod
  uid: 73d77b95-fdc7-4bb2-a70a-5fd03e777e60
  creationTimestamp: '2025-06-03T20:27:00Z'
  labels: {cluster.x-k8s.io/cluster-name: knot}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: knot-cp-jlxxv, uid: 3d662a8a-955f-435a-85d6-042a0fb838f2, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-07d35dbd9487c9dd5'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-06-03T20:30:00Z'}
