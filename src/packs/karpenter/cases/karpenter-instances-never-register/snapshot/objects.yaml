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
  - type: NodeRegistrationHealthy
    status: 'False'
    lastTransitionTime: '2026-05-12T12:00:00Z'
    reason: RegistrationFailed
    message: Failed to register node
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
  creationTimestamp: '2026-05-12T13:54:00Z'
  labels:
    karpenter.sh/nodepool: batch
  ownerReferences:
  - apiVersion: karpenter.sh/v1
    kind: NodePool
    name: batch
    uid: nodepool-batch
    controller: true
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
    lastTransitionTime: '2026-05-12T13:54:00Z'
  - type: Registered
    status: Unknown
    lastTransitionTime: '2026-05-12T13:54:00Z'
    reason: NodeNotFound
    message: Node not registered with cluster
  - type: Initialized
    status: Unknown
    lastTransitionTime: '2026-05-12T13:54:00Z'
    reason: NodeNotFound
    message: Node not registered with cluster
  - type: Ready
    status: Unknown
    lastTransitionTime: '2026-05-12T13:54:00Z'
    reason: ReconcilingDependents
    message: Initialized=Unknown, Registered=Unknown
  providerID: aws:///eu-west-1a/i-0a1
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
