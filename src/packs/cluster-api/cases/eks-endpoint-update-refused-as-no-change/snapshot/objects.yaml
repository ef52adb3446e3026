apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: vetch
  namespace: payments
  uid: 40c352ab-3c9c-4366-9044-9c0939fc0ac9
  creationTimestamp: '2025-03-05T13:05:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane, name: vetch-cp, namespace: payments}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSManagedCluster, name: vetch, namespace: payments}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'False', severity: Error, reason: EKSControlPlaneReconciliationFailed, message: 9 of 10 completed, lastTransitionTime: '2025-03-25T11:15:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-03-05T13:11:00Z'}
  - {type: ControlPlaneReady, status: 'False', severity: Error, reason: EKSControlPlaneReconciliationFailed, message: 9 of 10 completed, lastTransitionTime: '2025-03-25T11:15:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-03-05T13:06:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSManagedCluster
metadata:
  name: vetch
  namespace: payments
  uid: 896e95f2-246f-437b-8345-8c5ca9ad34d5
  creationTimestamp: '2025-03-05T13:05:00Z'
  labels: {cluster.x-k8s.io/cluster-name: vetch}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: vetch, uid: 40c352ab-3c9c-4366-9044-9c0939fc0ac9, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-05T13:06:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: AWSManagedControlPlane
metadata:
  name: vetch-cp
  namespace: payments
  uid: 93201751-60ce-4320-8d4f-5413cee86ae3
  creationTimestamp: '2025-03-05T13:05:00Z'
  labels: {cluster.x-k8s.io/cluster-name: vetch}
  finalizers: [awsmanagedcontrolplane.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: vetch, uid: 40c352ab-3c9c-4366-9044-9c0939fc0ac9, controller: true}
spec:
  eksClusterName: vetch
  region: us-west-2
  version: v1.30
  endpointAccess:
    private: true
    public: false
    publicCIDRs: []
status:
  ready: true
  initialized: true
  conditions:
  - {type: Ready, status: 'False', severity: Error, reason: EKSControlPlaneReconciliationFailed, message: 9 of 10 completed, lastTransitionTime: '2025-03-25T11:15:00Z'}
  - {type: EKSControlPlaneReady, status: 'False', severity: Error, reason: EKSControlPlaneReconciliationFailed, message: "failed reconciling cluster config: failed to update EKS cluster: InvalidParameterException: Cluster is already at the desired configuration with endpointPrivateAccess: true , endpointPublicAccess: false, and Public Endpoint Restrictions: [198.51.100.7/32, 203.0.113.19/32]\n{\n  RespMetadata: {\n    StatusCode: 400,\n    RequestID: \"b627bd44-9027-48e5-b788-536305b33ec1\"\n  },\n  ClusterName: \"vetch\"\n}", lastTransitionTime: '2025-03-25T11:15:00Z'}
  - {type: EKSControlPlaneCreating, status: 'False', severity: Info, reason: created, lastTransitionTime: '2025-03-05T13:17:00Z'}
  - {type: VpcReady, status: 'True', lastTransitionTime: '2025-03-05T13:08:00Z'}
  - {type: SubnetsReady, status: 'True', lastTransitionTime: '2025-03-05T13:08:00Z'}
  - {type: ClusterSecurityGroupsReady, status: 'True', lastTransitionTime: '2025-03-05T13:08:00Z'}
  - {type: IAMControlPlaneRolesReady, status: 'True', lastTransitionTime: '2025-03-05T13:08:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: vetch-md-0
  namespace: payments
  uid: 707f65dd-3658-4ec2-897b-1f1c7689cc2f
  creationTimestamp: '2025-03-05T13:05:00Z'
  labels: {cluster.x-k8s.io/cluster-name: vetch}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: vetch, uid: 40c352ab-3c9c-4366-9044-9c0939fc0ac9}
spec:
  clusterName: vetch
  replicas: 1
  template:
    spec: {clusterName: vetch, version: v1.29.6}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 1
  unavailableReplicas: 0
  phase: Running
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-05T13:11:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-03-05T13:11:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: vetch-md-0-4t8r9
  namespace: payments
  uid: a158b090-e8fd-44d6-9ffc-d24832487b2b
  creationTimestamp: '2025-03-05T13:05:00Z'
  labels: {cluster.x-k8s.io/cluster-name: vetch, cluster.x-k8s.io/deployment-name: vetch-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: vetch-md-0, uid: 707f65dd-3658-4ec2-897b-1f1c7689cc2f, controller: true}
spec: {clusterName: vetch, replicas: 1}
status:
  replicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-05T13:11:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-03-05T13:11:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: vetch-md-0-4t8r9-2czsg
  namespace: payments
  uid: 08111c27-e20e-449b-9181-d6d7e47ab15c
  creationTimestamp: '2025-03-05T13:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: vetch, cluster.x-k8s.io/deployment-name: vetch-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: vetch-md-0-4t8r9, uid: a158b090-e8fd-44d6-9ffc-d24832487b2b, controller: true}
spec:
  clusterName: vetch
  version: v1.29.6
  providerID: aws:///eu-west-1a/i-0accbb1e3420d3068
  bootstrap: {dataSecretName: vetch-md-0-4t8r9-2czsg}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: vetch-md-0-4t8r9-2czsg, namespace: payments}
status:
  phase: Running
  nodeRef: {kind: Node, name: vetch-md-0-4t8r9-2czsg}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-05T13:09:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-03-05T13:09:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-03-05T13:09:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-03-05T13:06:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: vetch-md-0-4t8r9-2czsg
  namespace: payments
  uid: 03457b38-4a9e-42e7-9c3f-5cdc2b8eec54
  creationTimestamp: '2025-03-05T13:06:00Z'
  labels: {cluster.x-k8s.io/cluster-name: vetch}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: vetch-md-0-4t8r9-2czsg, uid: 08111c27-e20e-449b-9181-d6d7e47ab15c, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0accbb1e3420d3068'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-05T13:09:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capa-controller-manager
  namespace: capa-system
  uid: ccacdf73-449f-4f44-a0ec-fd3e87ceadff
  creationTimestamp: '2025-03-03T13:05:00Z'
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-03-03T13:05:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capa-controller-manager-p262d7d5cz-r25rj
  namespace: capa-system
  uid: 5f9b37e5-4310-4c26-a3a3-d512c68d1cb2
  creationTimestamp: '2025-03-03T13:05:00Z'
  labels: {app: capa-controller-manager, cluster.x-k8s.io/provider: infrastructure-aws, pod-template-hash: p262d7d5cz}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capa-controller-manager-p262d7d5cz, uid: 79f67477-3401-4eda-ab97-903b9aafed11, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capa-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-03-03T13:05:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-03T13:05:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-03-03T13:05:12Z'}
