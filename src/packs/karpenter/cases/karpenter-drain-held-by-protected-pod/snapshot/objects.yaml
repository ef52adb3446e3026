apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: batch
  uid: nodepool-batch
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  limits:
    cpu: '64'
  template:
    spec:
      nodeClassRef:
        group: karpenter.k8s.aws
        kind: EC2NodeClass
        name: main
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  resources:
    cpu: '16'
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata:
  name: main
  uid: ec2nodeclass-main
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  role: nodes
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: batch-x7k2p
  uid: nodeclaim-batch-x7k2p
  creationTimestamp: '2026-04-28T16:40:00Z'
  labels:
    karpenter.sh/nodepool: batch
  ownerReferences:
  - apiVersion: karpenter.sh/v1
    kind: NodePool
    name: batch
    uid: nodepool-batch
    controller: true
  deletionTimestamp: '2026-05-12T09:00:00Z'
  finalizers:
  - karpenter.sh/termination
spec:
  nodeClassRef:
    group: karpenter.k8s.aws
    kind: EC2NodeClass
    name: main
status:
  conditions:
  - type: Launched
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  - type: Registered
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  - type: Initialized
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  - type: Drained
    status: Unknown
    lastTransitionTime: '2026-05-12T09:00:00Z'
    reason: Draining
    message: Draining
  providerID: aws:///eu-west-1a/i-0a1
  nodeName: ip-10-0-1-7
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-1-7
  uid: node-ip-10-0-1-7
  creationTimestamp: '2026-04-28T16:40:00Z'
  ownerReferences:
  - apiVersion: karpenter.sh/v1
    kind: NodeClaim
    name: batch-x7k2p
    uid: nodeclaim-batch-x7k2p
    controller: true
  deletionTimestamp: '2026-05-12T09:00:00Z'
  finalizers:
  - karpenter.sh/termination
spec:
  taints:
  - key: karpenter.sh/disrupted
    effect: NoSchedule
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: train-0
  namespace: jobs
  uid: pod-train-0
  creationTimestamp: '2026-05-11T23:00:00Z'
  annotations:
    karpenter.sh/do-not-disrupt: 'true'
spec:
  nodeName: ip-10-0-1-7
  containers: [{ name: main, image: "registry.example.com/train:1" }]
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-05-11T23:00:00Z'
---
apiVersion: v1
kind: Event
metadata:
  name: backup.1
  namespace: default
  uid: event-backup.1
  creationTimestamp: '2026-05-12T14:00:00Z'
type: Normal
reason: SawCompletedJob
message: 'Saw completed job: backup-1'
lastTimestamp: '2026-05-12T14:00:00Z'
involvedObject:
  apiVersion: batch/v1
  kind: CronJob
  namespace: default
  name: backup
