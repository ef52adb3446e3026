apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
  uid: 2200cadb-be61-4794-90ff-5d831426b7ef
  creationTimestamp: '2025-03-16T19:00:00Z'
  finalizers: [karpenter.k8s.aws/termination]
spec:
  role: nodes
  amiSelectorTerms:
  - {alias: al2023@latest}
status:
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2025-03-16T19:00:00Z'}
  - {type: AMIsReady, status: 'True', reason: AMIsReady, lastTransitionTime: '2025-03-16T19:00:00Z'}
  - {type: SubnetsReady, status: 'True', reason: SubnetsReady, lastTransitionTime: '2025-03-16T19:00:00Z'}
  - {type: SecurityGroupsReady, status: 'True', reason: SecurityGroupsReady, lastTransitionTime: '2025-03-16T19:00:00Z'}
  - {type: InstanceProfileReady, status: 'True', reason: InstanceProfileReady, lastTransitionTime: '2025-03-16T19:00:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general, uid: e6b9b7c6-68d0-4a26-a133-69b05a6e5cfa, creationTimestamp: '2025-03-16T19:00:00Z'}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
  limits: {cpu: '400'}
  disruption: {consolidationPolicy: WhenEmptyOrUnderutilized, consolidateAfter: 1m}
status:
  resources: {cpu: '16'}
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2025-03-16T19:00:00Z'}
  - {type: NodeClassReady, status: 'True', reason: NodeClassReady, lastTransitionTime: '2025-03-16T19:00:00Z'}
  - {type: ValidationSucceeded, status: 'True', reason: ValidationSucceeded, lastTransitionTime: '2025-03-16T19:00:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: general-xzwt4
  uid: 3269a042-7e72-4f46-b1fc-d1befcb37fd4
  creationTimestamp: '2025-04-22T19:00:00Z'
  labels: {karpenter.sh/nodepool: general}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: e6b9b7c6-68d0-4a26-a133-69b05a6e5cfa}
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
status:
  nodeName: ip-10-20-3-17.eu-west-1.compute.internal
  providerID: aws:///eu-west-1a/i-061e4da582bf9ffa2
  conditions:
  - {type: Launched, status: 'True', reason: Launched, lastTransitionTime: '2025-04-22T19:00:06Z'}
  - {type: Registered, status: 'True', reason: Registered, lastTransitionTime: '2025-04-22T19:01:00Z'}
  - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2025-04-22T19:01:00Z'}
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2025-04-22T19:01:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-3-17.eu-west-1.compute.internal
  uid: 559d8d74-fe39-49a4-b110-e3762e9c12b0
  creationTimestamp: '2025-04-22T19:00:36Z'
  labels: {karpenter.sh/nodepool: general, karpenter.sh/registered: 'true', karpenter.sh/initialized: 'true'}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: general-xzwt4, uid: 3269a042-7e72-4f46-b1fc-d1befcb37fd4}
spec: {providerID: 'aws:///eu-west-1a/i-061e4da582bf9ffa2'}
status:
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2025-04-22T19:01:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: general-65h55
  uid: f60fe433-0453-452b-b2be-f9f5dfe6bb49
  creationTimestamp: '2025-04-25T18:22:00Z'
  labels: {karpenter.sh/nodepool: general}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: general, uid: e6b9b7c6-68d0-4a26-a133-69b05a6e5cfa}
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
  requirements:
  - key: node.kubernetes.io/instance-type
    operator: In
    values: [t4g.small, t4g.medium]
status:
  conditions:
  - {type: Launched, status: Unknown, reason: LaunchFailed, message: 'creating instance, with fleet error(s), UnauthorizedOperation: You are not authorized to perform this operation. User: arn:aws:sts::111122223333:assumed-role/karpenter-controller/1745 is not authorized to perform: ec2:RunInstances on resource: arn:aws:ec2:eu-west-1:111122223333:instance/* with an ex...', lastTransitionTime: '2025-04-25T18:22:00Z'}
  - {type: Registered, status: Unknown, reason: AwaitingReconciliation, message: object is awaiting reconciliation, lastTransitionTime: '2025-04-25T18:22:00Z'}
  - {type: Initialized, status: Unknown, reason: AwaitingReconciliation, message: object is awaiting reconciliation, lastTransitionTime: '2025-04-25T18:22:00Z'}
  - {type: Ready, status: Unknown, reason: ReconcilingDependents, message: 'Initialized=Unknown, Launched=Unknown, Registered=Unknown', lastTransitionTime: '2025-04-25T18:22:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: builder-arm-0, namespace: ci, uid: bee38706-d496-4322-b839-03af3cdfb3f7, creationTimestamp: '2025-04-25T18:21:48Z'}
spec:
  nodeSelector: {kubernetes.io/arch: arm64}
  containers:
  - {name: build, image: 'registry.example/build:3'}
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.', lastTransitionTime: '2025-04-25T18:21:48Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: karpenter, namespace: kube-system, uid: 25d5b9fd-58fc-455a-90d7-0557d7f71049, creationTimestamp: '2025-04-16T19:00:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: karpenter}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-04-16T19:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: karpenter-9qgsscml5l-jw66x
  namespace: kube-system
  uid: ead31304-83dc-41c4-b9a1-63e8b1e24b74
  creationTimestamp: '2025-04-16T19:00:00Z'
  labels: {app: karpenter, pod-template-hash: 9qgsscml5l}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: karpenter-9qgsscml5l, uid: fffdf389-b218-4a01-8cbf-c4a333a6b53a, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: controller, image: 'registry.example/kube-system/controller:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-04-16T19:00:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-04-16T19:00:24Z'}
  containerStatuses:
  - name: controller
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-04-16T19:00:12Z'}
