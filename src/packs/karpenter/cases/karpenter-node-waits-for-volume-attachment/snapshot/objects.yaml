apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: default
  uid: 846c4880-aeab-4147-ab8c-6de298102127
  creationTimestamp: '2026-04-23T21:40:00Z'
  finalizers: [karpenter.k8s.aws/termination]
spec:
  role: nodes
  amiSelectorTerms:
  - {alias: al2023@latest}
status:
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-04-23T21:40:00Z'}
  - {type: AMIsReady, status: 'True', reason: AMIsReady, lastTransitionTime: '2026-04-23T21:40:00Z'}
  - {type: SubnetsReady, status: 'True', reason: SubnetsReady, lastTransitionTime: '2026-04-23T21:40:00Z'}
  - {type: SecurityGroupsReady, status: 'True', reason: SecurityGroupsReady, lastTransitionTime: '2026-04-23T21:40:00Z'}
  - {type: InstanceProfileReady, status: 'True', reason: InstanceProfileReady, lastTransitionTime: '2026-04-23T21:40:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: apps, uid: e48fa964-efc5-4dd8-adb9-6d61bc7769f2, creationTimestamp: '2026-04-23T21:40:00Z'}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
  limits: {cpu: '400'}
  disruption: {consolidationPolicy: WhenEmptyOrUnderutilized, consolidateAfter: 1m}
status:
  resources: {cpu: '16'}
  conditions:
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-04-23T21:40:00Z'}
  - {type: NodeClassReady, status: 'True', reason: NodeClassReady, lastTransitionTime: '2026-04-23T21:40:00Z'}
  - {type: ValidationSucceeded, status: 'True', reason: ValidationSucceeded, lastTransitionTime: '2026-04-23T21:40:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: apps-djkdx
  uid: 885d7a13-fbda-45a2-a767-fb82401afc13
  creationTimestamp: '2026-05-28T21:40:00Z'
  labels: {karpenter.sh/nodepool: apps}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: apps, uid: e48fa964-efc5-4dd8-adb9-6d61bc7769f2}
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
status:
  nodeName: ip-10-20-3-17.eu-west-1.compute.internal
  providerID: aws:///eu-west-1a/i-09a5554c153ac45ea
  conditions:
  - {type: Launched, status: 'True', reason: Launched, lastTransitionTime: '2026-05-28T21:40:06Z'}
  - {type: Registered, status: 'True', reason: Registered, lastTransitionTime: '2026-05-28T21:41:00Z'}
  - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-05-28T21:41:00Z'}
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-05-28T21:41:00Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-3-17.eu-west-1.compute.internal
  uid: f11d813f-0b42-45cc-ab6b-509fad794b30
  creationTimestamp: '2026-05-28T21:40:36Z'
  labels: {karpenter.sh/nodepool: apps, karpenter.sh/registered: 'true', karpenter.sh/initialized: 'true'}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: apps-djkdx, uid: 885d7a13-fbda-45a2-a767-fb82401afc13}
spec: {providerID: 'aws:///eu-west-1a/i-09a5554c153ac45ea'}
status:
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-05-28T21:41:00Z'}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: apps-pr8zm
  uid: 45a7153f-9d96-4c4e-a0fa-ed1fced8e5ec
  creationTimestamp: '2026-05-29T21:40:00Z'
  labels: {karpenter.sh/nodepool: apps}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodePool, name: apps, uid: e48fa964-efc5-4dd8-adb9-6d61bc7769f2}
  deletionTimestamp: '2026-06-02T18:27:00Z'
spec:
  nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
status:
  nodeName: ip-10-20-3-34.eu-west-1.compute.internal
  providerID: aws:///eu-west-1a/i-051c8862c8025b6d3
  conditions:
  - {type: Launched, status: 'True', reason: Launched, lastTransitionTime: '2026-05-29T21:40:06Z'}
  - {type: Registered, status: 'True', reason: Registered, lastTransitionTime: '2026-05-29T21:41:00Z'}
  - {type: Initialized, status: 'True', reason: Initialized, lastTransitionTime: '2026-05-29T21:41:00Z'}
  - {type: Ready, status: 'True', reason: Ready, lastTransitionTime: '2026-05-29T21:41:00Z'}
  - {type: DisruptionReason, status: 'True', reason: Underutilized, message: Underutilized, lastTransitionTime: '2026-06-02T18:26:42Z'}
  - {type: Drained, status: 'True', reason: Drained, lastTransitionTime: '2026-06-02T18:27:36Z'}
  - {type: VolumesDetached, status: Unknown, reason: AwaitingVolumeDetachment, message: AwaitingVolumeDetachment, lastTransitionTime: '2026-06-02T18:27:36Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-20-3-34.eu-west-1.compute.internal
  uid: 980af791-62e4-4562-83e8-d6ec49b1986b
  creationTimestamp: '2026-05-29T21:40:36Z'
  labels: {karpenter.sh/nodepool: apps, karpenter.sh/registered: 'true', karpenter.sh/initialized: 'true'}
  finalizers: [karpenter.sh/termination]
  ownerReferences:
  - {apiVersion: karpenter.sh/v1, kind: NodeClaim, name: apps-pr8zm, uid: 45a7153f-9d96-4c4e-a0fa-ed1fced8e5ec}
  deletionTimestamp: '2026-06-02T18:27:00Z'
spec:
  providerID: aws:///eu-west-1a/i-051c8862c8025b6d3
  taints:
  - {key: karpenter.sh/disrupted, effect: NoSchedule}
status:
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2026-05-29T21:41:00Z'}
  volumesAttached:
  - {name: kubernetes.io/csi/ebs.csi.aws.com^vol-0a44ebfcb9f0f3fc6, devicePath: ''}
  volumesInUse: [kubernetes.io/csi/ebs.csi.aws.com^vol-0a44ebfcb9f0f3fc6]
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttachment
metadata:
  name: csi-fa78063cdc3ce004796f7905d08be495f0c63074f3fb8ee506896a213cd8297c
  uid: 5d290102-c4fd-425a-b694-419192bb7cff
  creationTimestamp: '2026-05-31T21:40:00Z'
  finalizers: [external-attacher/ebs-csi-aws-com]
spec:
  attacher: ebs.csi.aws.com
  nodeName: ip-10-20-3-34.eu-west-1.compute.internal
  source: {persistentVolumeName: pvc-d422979e-0f74-42a0-a871-a00c3f73ebc3}
status: {attached: true}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: karpenter, namespace: kube-system, uid: 7a9997e4-5dcd-4f51-a194-adc58510ef9a, creationTimestamp: '2026-05-24T21:40:00Z', generation: 1}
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2026-05-24T21:40:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: karpenter-g2k4ftvkhg-lhq5d
  namespace: kube-system
  uid: aef5f3fb-ef1f-4c1f-85e8-262b41bfc7bc
  creationTimestamp: '2026-05-24T21:40:00Z'
  labels: {app: karpenter, pod-template-hash: g2k4ftvkhg}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: karpenter-g2k4ftvkhg, uid: d235e6ef-9dc4-4e02-8014-261ec9fae49a, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: controller, image: 'registry.example/kube-system/controller:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-24T21:40:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-05-24T21:40:24Z'}
  containerStatuses:
  - name: controller
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-05-24T21:40:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ebs-csi-controller, namespace: kube-system, uid: 6b95973b-f5bd-4e77-9e16-646b4c1be9ba, creationTimestamp: '2026-05-24T21:40:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: ebs-csi-controller}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2026-05-24T21:40:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: ebs-csi-controller-cgf8p2gx7x-vdmmt
  namespace: kube-system
  uid: d9cbc8a3-9d0e-4486-9b13-b32ff3bb99b3
  creationTimestamp: '2026-05-24T21:40:00Z'
  labels: {app: ebs-csi-controller, pod-template-hash: cgf8p2gx7x}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: ebs-csi-controller-cgf8p2gx7x, uid: 27168fbf-4174-4464-9519-c5f1b7be2545, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: ebs-plugin, image: 'registry.example/kube-system/ebs-plugin:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-05-24T21:40:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-05-24T21:40:24Z'}
  containerStatuses:
  - name: ebs-plugin
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-05-24T21:40:12Z'}
