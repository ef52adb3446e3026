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
    cpu: '64'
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
apiVersion: v1
kind: Pod
metadata:
  name: render-0
  namespace: jobs
  uid: pod-render-0
  creationTimestamp: '2026-05-12T13:00:00Z'
spec:
  containers:
  - name: a
    image: registry.example/a
status:
  phase: Pending
  conditions:
  - type: PodScheduled
    status: 'False'
    lastTransitionTime: '2026-05-12T13:00:00Z'
    reason: Unschedulable
    message: '0/4 nodes are available: 4 Insufficient cpu.'
---
apiVersion: v1
kind: Event
metadata:
  name: render-0.1
  namespace: jobs
  uid: event-render-0.1
  creationTimestamp: '2026-05-12T13:00:00Z'
type: Warning
reason: FailedScheduling
message: Failed to schedule pod, all available instance types exceed limits for nodepool (NodePool=batch)
count: 9
firstTimestamp: '2026-05-12T13:00:00Z'
lastTimestamp: '2026-05-12T13:59:00Z'
source:
  component: karpenter
involvedObject:
  apiVersion: v1
  kind: Pod
  namespace: jobs
  name: render-0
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
