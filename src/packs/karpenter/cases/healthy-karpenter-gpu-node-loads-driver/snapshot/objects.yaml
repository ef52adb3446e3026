apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
  uid: 4c0ef7dd-3de4-4a14-b81c-0f137cc72cee
  creationTimestamp: '2026-01-29T15:05:00Z'
  finalizers: [karpenter.k8s.aws/termination]
spec:
  role: nodes
  amiSelectorTerms:
  - {alias: al2023@latest}
status:
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-01-29T15:05:00Z'}
  - {type: AMIsReady, status: 'True', reason: AMIsReady, lastTransitionTime: '2026-01-29T15:05:00Z'}
  - {type: SubnetsReady, status: 'True', reason: SubnetsReady, lastTransitionTime: '2026-01-29T15:05:00Z'}
  - {type: SecurityGroupsReady, status: 'True', reason: SecurityGroupsReady, lastTransitionTime: '2026-01-29T15:05:00Z'}
  - {type: InstanceProfileReady, status: 'True', reason: InstanceProfileReady, lastTransitionTime: '2026-01-29T15:05:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: gpu, uid: ef1a548a-799a-4edc-b794-5e1533b842de, creationTimestamp: '2026-01-29T15:05:00Z'}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
  limits: {cpu: '400'}
  disruption: {consolidationPolicy: WhenEmptyOrUnderutilized, consolidateAfter: 1m}
status:
  resources: {cpu: '16'}
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-01-29T15:05:00Z'}
  - {type: NodeClassReady, status: 'True', reason: NodeClassReady, lastTransitionTime: '2026-01-29T15:05:00Z'}
  - {type: ValidationSucceeded, status: 'True', reason: ValidationSucceeded, lastTransitionTime: '2026-01-29T15:05:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: gpu-z2rsg
  uid: db2445c6-af3d-496a-94f4-673e39b99106
  creationTimestamp: '2026-03-08T15:05:00Z'
  labels: {karpenter.sh/nodepool: gpu}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: gpu, uid: ef1a548a-799a-4edc-b794-5e1533b842de}
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
status:
  nodeName: ip-10-20-3-17.eu-west-1.compute.internal
  providerID: aws:///eu-west-1a/i-08ec9c38c73d93117
  conditions:
  - {type: Launched, status: 'True', reason: Launched, lastTransitionTime: '2026-03-08T15:05:06Z'}
  - {type: Registered, status: 'True', reason: Registered, lastTransitionTime: '2026-03-08T15:06:00Z'}
  - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-03-08T15:06:00Z'}
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-03-08T15:06:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-3-17.eu-west-1.compute.internal
  uid: 19a8a191-49fe-4f6d-9837-9f56114a3ffe
  creationTimestamp: '2026-03-08T15:05:36Z'
  labels: {karpenter.sh/nodepool: gpu, karpenter.sh/registered: 'true', karpenter.sh/initialized: 'true'}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: gpu-z2rsg, uid: db2445c6-af3d-496a-94f4-673e39b99106}
spec: {providerID: 'aws:///eu-west-1a/i-08ec9c38c73d93117'}
status:
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-08T15:06:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: gpu-q85c4
  uid: 914f9917-3ac9-47f6-84b4-75d6a35a08e8
  creationTimestamp: '2026-03-10T15:01:00Z'
  labels: {karpenter.sh/nodepool: gpu}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: gpu, uid: ef1a548a-799a-4edc-b794-5e1533b842de}
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
status:
  nodeName: ip-10-20-3-34.eu-west-1.compute.internal
  providerID: aws:///eu-west-1a/i-0f428a4cf9cc7347b
  conditions:
  - {type: Launched, status: 'True', reason: Launched, lastTransitionTime: '2026-03-10T15:01:06Z'}
  - {type: Registered, status: 'True', reason: Registered, lastTransitionTime: '2026-03-10T15:02:00Z'}
  - {type: Initialized, status: Unknown, reason: ResourceNotRegistered, message: Resource "nvidia.com/gpu" was requested but not registered, lastTransitionTime: '2026-03-10T15:01:00Z'}
  - {type: Ready, status: Unknown, reason: ReconcilingDependents, message: Initialized=Unknown, lastTransitionTime: '2026-03-10T15:01:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-3-34.eu-west-1.compute.internal
  uid: 8a5e0c24-ec5d-4528-9185-c481d7cd97a8
  creationTimestamp: '2026-03-10T15:01:36Z'
  labels: {karpenter.sh/nodepool: gpu, karpenter.sh/registered: 'true'}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: gpu-q85c4, uid: 914f9917-3ac9-47f6-84b4-75d6a35a08e8}
spec: {providerID: 'aws:///eu-west-1a/i-0f428a4cf9cc7347b'}
status:
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-03-10T15:02:00Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: train-0, namespace: ml, uid: b7000847-48fe-4b8e-a0ee-230c2413638a, creationTimestamp: '2026-03-10T15:00:48Z'}
spec:
  containers:
  - name: train
    image: registry.example/train:9
    resources:
      limits: {nvidia.com/gpu: '1'}
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: 'False', reason: Unschedulable, message: '0/4 nodes are available: 4 Insufficient nvidia.com/gpu.', lastTransitionTime: '2026-03-10T15:00:48Z'}
---
apiVersion: v1
kind: Pod
metadata: {name: nvidia-driver-daemonset-c2m97, namespace: gpu-operator, uid: bf746ec3-3908-4a94-be8a-2dfdf9a65ea3, creationTimestamp: '2026-03-10T15:02:12Z'}
spec:
  nodeName: ip-10-20-3-34.eu-west-1.compute.internal
  containers:
  - {name: nvidia-driver-ctr, image: 'registry.example/gpu-operator/nvidia-driver-ctr:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-03-10T15:02:12Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [nvidia-driver-ctr]', lastTransitionTime: '2026-03-10T15:02:12Z'}
  containerStatuses:
  - name: nvidia-driver-ctr
    ready: false
    restartCount: 0
    state:
      running: {startedAt: '2026-03-10T15:02:24Z'}
