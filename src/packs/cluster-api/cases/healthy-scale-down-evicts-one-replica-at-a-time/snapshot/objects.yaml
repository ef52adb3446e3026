apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: curlew
  namespace: prod
  uid: b5dc891a-32c9-4436-a8ec-c506b9d992ce
  creationTimestamp: '2025-10-22T13:45:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: curlew-cp, namespace: prod}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSCluster, name: curlew, namespace: prod}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-22T13:46:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSCluster
metadata:
  name: curlew
  namespace: prod
  uid: 5a397cf3-14b9-490a-b2fe-bc2457db6669
  creationTimestamp: '2025-10-22T13:45:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew}
  finalizers: [awscluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: curlew, uid: b5dc891a-32c9-4436-a8ec-c506b9d992ce, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:46:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: curlew-cp
  namespace: prod
  uid: 2f39a396-9862-4040-8a43-e12c4f7246eb
  creationTimestamp: '2025-10-22T13:45:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: curlew, uid: b5dc891a-32c9-4436-a8ec-c506b9d992ce, controller: true}
spec:
  replicas: 1
  version: v1.32.5
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachineTemplate, name: curlew-cp}
status:
  initialized: true
  ready: true
  replicas: 1
  readyReplicas: 1
  updatedReplicas: 1
  version: v1.32.5
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: curlew-cp-qdqvq
  namespace: prod
  uid: 404ae134-b640-4dc8-86cc-d1b6b9ddf9ff
  creationTimestamp: '2025-10-22T13:46:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: curlew-cp, uid: 2f39a396-9862-4040-8a43-e12c4f7246eb, controller: true}
spec:
  clusterName: curlew
  version: v1.32.5
  providerID: aws:///eu-west-1a/i-0382b8f194bad2ba0
  bootstrap: {dataSecretName: curlew-cp-qdqvq}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: curlew-cp-qdqvq, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: curlew-cp-qdqvq}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-10-22T13:46:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: curlew-cp-qdqvq
  namespace: prod
  uid: 973b0a8e-bf28-4526-b489-16347871065a
  creationTimestamp: '2025-10-22T13:46:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: curlew-cp-qdqvq, uid: 404ae134-b640-4dc8-86cc-d1b6b9ddf9ff, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0382b8f194bad2ba0'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: curlew-md-0
  namespace: prod
  uid: deb5f786-dc6f-406c-8b0d-ab7ae4736b0e
  creationTimestamp: '2025-10-22T13:45:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: curlew, uid: b5dc891a-32c9-4436-a8ec-c506b9d992ce}
spec:
  clusterName: curlew
  replicas: 2
  template:
    spec: {clusterName: curlew, version: v1.32.5}
status:
  replicas: 3
  readyReplicas: 2
  availableReplicas: 2
  updatedReplicas: 2
  unavailableReplicas: 0
  phase: ScalingDown
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: curlew-md-0-w8f8x
  namespace: prod
  uid: d8d8c6f8-5630-4cc4-84c2-369cd08bef76
  creationTimestamp: '2025-10-22T13:45:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew, cluster.x-k8s.io/deployment-name: curlew-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: curlew-md-0, uid: deb5f786-dc6f-406c-8b0d-ab7ae4736b0e, controller: true}
spec: {clusterName: curlew, replicas: 2}
status:
  replicas: 3
  readyReplicas: 2
  availableReplicas: 2
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:51:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingDown, message: Scaling down MachineSet to 2 replicas (actual 3), lastTransitionTime: '2026-01-20T13:42:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: curlew-md-0-w8f8x-2fwjr
  namespace: prod
  uid: ceec990c-3ae5-43ff-83f5-cb204d7469d2
  creationTimestamp: '2025-10-22T13:46:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew, cluster.x-k8s.io/deployment-name: curlew-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: curlew-md-0-w8f8x, uid: d8d8c6f8-5630-4cc4-84c2-369cd08bef76, controller: true}
spec:
  clusterName: curlew
  version: v1.32.5
  providerID: aws:///eu-west-1a/i-0300c65e1d6a82511
  bootstrap: {dataSecretName: curlew-md-0-w8f8x-2fwjr}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: curlew-md-0-w8f8x-2fwjr, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: curlew-md-0-w8f8x-2fwjr}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-10-22T13:46:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: curlew-md-0-w8f8x-2fwjr
  namespace: prod
  uid: b74d6037-e64a-4d8b-bcbb-9c35340373ab
  creationTimestamp: '2025-10-22T13:46:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: curlew-md-0-w8f8x-2fwjr, uid: ceec990c-3ae5-43ff-83f5-cb204d7469d2, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-0300c65e1d6a82511'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: curlew-md-0-w8f8x-td8s8
  namespace: prod
  uid: fe039376-7a82-4ce1-b03d-edaeb9d53528
  creationTimestamp: '2025-10-22T13:46:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew, cluster.x-k8s.io/deployment-name: curlew-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: curlew-md-0-w8f8x, uid: d8d8c6f8-5630-4cc4-84c2-369cd08bef76, controller: true}
spec:
  clusterName: curlew
  version: v1.32.5
  providerID: aws:///eu-west-1a/i-09964e9d645526438
  bootstrap: {dataSecretName: curlew-md-0-w8f8x-td8s8}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: curlew-md-0-w8f8x-td8s8, namespace: prod}
status:
  phase: Running
  nodeRef: {kind: Node, name: curlew-md-0-w8f8x-td8s8}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-10-22T13:46:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: curlew-md-0-w8f8x-td8s8
  namespace: prod
  uid: 3a5e1906-61a9-4049-8829-5c34ac1543c7
  creationTimestamp: '2025-10-22T13:46:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: curlew-md-0-w8f8x-td8s8, uid: fe039376-7a82-4ce1-b03d-edaeb9d53528, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-09964e9d645526438'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-22T13:49:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: curlew-md-0-w8f8x-jtmf6
  namespace: prod
  uid: d69f608b-acb2-49ab-bca5-1b6f7cb8bbf0
  creationTimestamp: '2025-12-31T13:45:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew, cluster.x-k8s.io/deployment-name: curlew-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: curlew-md-0-w8f8x, uid: d8d8c6f8-5630-4cc4-84c2-369cd08bef76, controller: true}
  deletionTimestamp: '2026-01-20T13:42:00Z'
spec:
  clusterName: curlew
  version: v1.32.5
  providerID: aws:///eu-west-1a/i-092b7992684a735c7
  bootstrap: {dataSecretName: curlew-md-0-w8f8x-jtmf6}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachine, name: curlew-md-0-w8f8x-jtmf6, namespace: prod}
status:
  phase: Deleting
  nodeRef: {kind: Node, name: curlew-md-0-w8f8x-jtmf6}
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: Draining, message: 'Drain not completed yet (started at 2026-01-20T13:42:00Z):

      * Pod search/indexer-2: deletionTimestamp set, but still not removed from the Node

      * Pod search/indexer-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget indexer needs 2 healthy pods and has 2 currently', lastTransitionTime: '2026-01-20T13:42:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-12-31T13:48:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-12-31T13:48:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-12-31T13:45:00Z'}
  - {type: DrainingSucceeded, status: 'False', severity: Info, reason: Draining, message: 'Drain not completed yet (started at 2026-01-20T13:42:00Z):

      * Pod search/indexer-2: deletionTimestamp set, but still not removed from the Node

      * Pod search/indexer-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget indexer needs 2 healthy pods and has 2 currently', lastTransitionTime: '2026-01-20T13:42:00Z'}
  - {type: PreDrainDeleteHookSucceeded, status: 'True', lastTransitionTime: '2026-01-20T13:42:00Z'}
  bootstrapReady: true
  infrastructureReady: true
  deletion: {nodeDrainStartTime: '2026-01-20T13:42:00Z'}
  v1beta2:
    conditions:
    - {type: Deleting, status: 'True', reason: DrainingNode, message: 'Drain not completed yet (started at 2026-01-20T13:42:00Z):

        * Pod search/indexer-2: deletionTimestamp set, but still not removed from the Node

        * Pod search/indexer-0: cannot evict pod as it would violate the pod''s disruption budget. The disruption budget indexer needs 2 healthy pods and has 2 currently', lastTransitionTime: '2026-01-20T13:42:00Z'}
    - {type: Paused, status: 'False', reason: NotPaused, message: '', lastTransitionTime: '2025-12-31T13:45:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: AWSMachine
metadata:
  name: curlew-md-0-w8f8x-jtmf6
  namespace: prod
  uid: f0551fe3-1fe3-4b27-991c-00f923a62f7e
  creationTimestamp: '2025-12-31T13:45:00Z'
  labels: {cluster.x-k8s.io/cluster-name: curlew}
  finalizers: [awsmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: curlew-md-0-w8f8x-jtmf6, uid: d69f608b-acb2-49ab-bca5-1b6f7cb8bbf0, controller: true}
spec: {providerID: 'aws:///eu-west-1a/i-092b7992684a735c7'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-12-31T13:48:00Z'}
