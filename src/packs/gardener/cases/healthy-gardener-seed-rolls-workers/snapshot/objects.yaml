apiVersion: extensions.gardener.cloud/v1alpha1
kind: Cluster
metadata:
  name: shoot--shop--web
  uid: cluster-shoot--shop--web
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  shoot:
    spec:
      region: eu-west-1
---
apiVersion: extensions.gardener.cloud/v1alpha1
kind: Worker
metadata:
  name: web
  namespace: shoot--shop--web
  uid: worker-web
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  type: aws
status:
  lastOperation:
    type: Reconcile
    state: Processing
    lastUpdateTime: '2026-05-12T13:57:00Z'
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: Machine
metadata:
  name: web-a-z1-5d9c7-q2x8w
  namespace: shoot--shop--web
  uid: machine-web-a-z1-5d9c7-q2x8w
  creationTimestamp: '2026-05-12T13:54:00Z'
spec:
  providerID: aws:///eu-west-1/i-0a1
status:
  currentStatus:
    phase: Pending
    lastUpdateTime: '2026-05-12T13:54:00Z'
---
apiVersion: druid.gardener.cloud/v1alpha1
kind: Etcd
metadata:
  name: etcd-events
  namespace: shoot--shop--web
  uid: etcd-etcd-events
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  replicas: 0
status:
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-05-12T04:00:00Z'
    reason: QuorumLost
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
