apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
  uid: afe99728-84db-4dd8-9dcd-599cf827af59
  creationTimestamp: '2026-04-09T02:20:00Z'
  finalizers: [karpenter.k8s.aws/termination]
spec:
  role: nodes
  amiSelectorTerms:
  - {alias: al2023@latest}
status:
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-04-09T02:20:00Z'}
  - {type: AMIsReady, status: 'True', reason: AMIsReady, lastTransitionTime: '2026-04-09T02:20:00Z'}
  - {type: SubnetsReady, status: 'True', reason: SubnetsReady, lastTransitionTime: '2026-04-09T02:20:00Z'}
  - {type: SecurityGroupsReady, status: 'True', reason: SecurityGroupsReady, lastTransitionTime: '2026-04-09T02:20:00Z'}
  - {type: InstanceProfileReady, status: 'True', reason: InstanceProfileReady, lastTransitionTime: '2026-04-09T02:20:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: apps, uid: 14bf4577-ed6a-46bc-9ff5-29b583de7ff8, creationTimestamp: '2026-04-09T02:20:00Z'}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
  limits: {cpu: '400'}
  disruption: {consolidationPolicy: WhenEmptyOrUnderutilized, consolidateAfter: 1m}
status:
  resources: {cpu: '16'}
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-04-09T02:20:00Z'}
  - {type: NodeClassReady, status: 'True', reason: NodeClassReady, lastTransitionTime: '2026-04-09T02:20:00Z'}
  - {type: ValidationSucceeded, status: 'True', reason: ValidationSucceeded, lastTransitionTime: '2026-04-09T02:20:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: apps-md7sx
  uid: aae1699f-bc7e-435a-ad67-7d838bc6857c
  creationTimestamp: '2026-05-14T02:20:00Z'
  labels: {karpenter.sh/nodepool: apps}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: apps, uid: 14bf4577-ed6a-46bc-9ff5-29b583de7ff8}
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
status:
  nodeName: ip-10-20-3-17.eu-west-1.compute.internal
  providerID: aws:///eu-west-1a/i-08eae70977884e08c
  conditions:
  - {type: Launched, status: 'True', reason: Launched, lastTransitionTime: '2026-05-14T02:20:06Z'}
  - {type: Registered, status: 'True', reason: Registered, lastTransitionTime: '2026-05-14T02:21:00Z'}
  - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-05-14T02:21:00Z'}
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-05-14T02:21:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-3-17.eu-west-1.compute.internal
  uid: 96b81c62-8089-4ed5-8430-33cf0119b4ab
  creationTimestamp: '2026-05-14T02:20:36Z'
  labels: {karpenter.sh/nodepool: apps, karpenter.sh/registered: 'true', karpenter.sh/initialized: 'true'}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: apps-md7sx, uid: aae1699f-bc7e-435a-ad67-7d838bc6857c}
spec: {providerID: 'aws:///eu-west-1a/i-08eae70977884e08c'}
status:
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-05-14T02:21:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: apps-mdqc8
  uid: 8a98302a-7415-4f0b-bd60-e3c7e9d63c34
  creationTimestamp: '2026-05-15T02:20:00Z'
  labels: {karpenter.sh/nodepool: apps}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: apps, uid: 14bf4577-ed6a-46bc-9ff5-29b583de7ff8}
  deletionTimestamp: '2026-05-19T02:18:48Z'
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
status:
  nodeName: ip-10-20-3-34.eu-west-1.compute.internal
  providerID: aws:///eu-west-1a/i-0de93d59f3d552f95
  conditions:
  - {type: Launched, status: 'True', reason: Launched, lastTransitionTime: '2026-05-15T02:20:06Z'}
  - {type: Registered, status: 'True', reason: Registered, lastTransitionTime: '2026-05-15T02:21:00Z'}
  - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-05-15T02:21:00Z'}
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-05-15T02:21:00Z'}
  - {type: DisruptionReason, status: 'True', reason: Underutilized, message: Underutilized, lastTransitionTime: '2026-05-19T02:18:30Z'}
  - {type: Drained, status: 'True', reason: Drained, lastTransitionTime: '2026-05-19T02:19:24Z'}
  - {type: VolumesDetached, status: Unknown, reason: AwaitingVolumeDetachment, message: AwaitingVolumeDetachment, lastTransitionTime: '2026-05-19T02:19:24Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-3-34.eu-west-1.compute.internal
  uid: 34c46c9e-4ba6-482e-9393-3a1e863343dd
  creationTimestamp: '2026-05-15T02:20:36Z'
  labels: {karpenter.sh/nodepool: apps, karpenter.sh/registered: 'true', karpenter.sh/initialized: 'true'}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: apps-mdqc8, uid: 8a98302a-7415-4f0b-bd60-e3c7e9d63c34}
  deletionTimestamp: '2026-05-19T02:18:48Z'
spec:
  providerID: aws:///eu-west-1a/i-0de93d59f3d552f95
  taints:
  - {key: karpenter.sh/disrupted, effect: NoSchedule}
status:
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-05-15T02:21:00Z'}
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata:
  name: csi-ee16995248433ce6ac82d3f2e9c8611e3c9318496f9ca5dae87914d2e1ba39c4
  uid: 3373c603-7114-4ebb-aaa1-db9754b3e6e8
  creationTimestamp: '2026-05-17T02:20:00Z'
  finalizers: [external-attacher/ebs-csi-aws-com]
  deletionTimestamp: '2026-05-19T02:19:42Z'
spec:
  attacher: ebs.csi.aws.com
  nodeName: ip-10-20-3-34.eu-west-1.compute.internal
  source: {persistentVolumeName: pvc-70353da8-b84f-4b07-91f0-845a4cfb0abc}
status: {attached: true}
---
apiVersion: v1
kind: Pod
metadata: {name: cache-0, namespace: shop, uid: dbb1f18e-c3fe-434b-8c13-e975f656cccb, creationTimestamp: '2026-05-19T02:19:24Z'}
spec:
  nodeName: ip-10-20-3-17.eu-west-1.compute.internal
  containers:
  - {name: cache, image: 'registry.example/shop/cache:stable'}
status:
  phase: Pending
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-19T02:19:24Z'}
  - {type: Ready, status: 'False', reason: ContainersNotReady, message: 'containers with unready status: [cache]', lastTransitionTime: '2026-05-19T02:19:24Z'}
  containerStatuses:
  - name: cache
    ready: false
    restartCount: 0
    state:
      waiting: {reason: ContainerCreating}
