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
    state: Error
    lastUpdateTime: '2026-05-12T13:57:00Z'
  lastError:
    description: 'Error reconciling Worker: failed while waiting for all machine deployments to be ready'
---
apiVersion: machine.sapcloud.io/v1alpha1
kind: Machine
metadata:
  name: web-a-z1-5d9c7-q2x8w
  namespace: shoot--shop--web
  uid: machine-web-a-z1-5d9c7-q2x8w
  creationTimestamp: '2026-05-12T13:44:00Z'
spec: {}
status:
  currentStatus:
    phase: CrashLoopBackOff
    lastUpdateTime: '2026-05-12T13:59:00Z'
  lastOperation:
    type: Create
    state: Failed
    description: 'Cloud provider message - machine codes error: code = [Internal] message = [InvalidAMIID.NotFound: The image id does not exist]'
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
