apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: batch
  uid: nodepool-batch
  creationTimestamp: '2026-04-20T09:00:00Z'
spec:
  template:
    spec: {}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-20T09:00:00Z'
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata:
  name: batch-x7k2p
  uid: nodeclaim-batch-x7k2p
  creationTimestamp: '2026-05-12T11:00:00Z'
  labels:
    karpenter.sh/nodepool: batch
spec: {}
status:
  providerID: aws:///eu-west-1a/i-0a1b
  conditions:
  - type: Launched
    status: 'True'
    lastTransitionTime: '2026-05-12T11:00:00Z'
  - type: Registered
    status: 'False'
    reason: MultipleNodesFound
    message: Invariant violated, matched multiple nodes
    lastTransitionTime: '2026-05-12T11:00:00Z'
  - type: Ready
    status: 'False'
    reason: UnhealthyDependents
    message: Registered=False
    lastTransitionTime: '2026-05-12T11:00:00Z'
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
