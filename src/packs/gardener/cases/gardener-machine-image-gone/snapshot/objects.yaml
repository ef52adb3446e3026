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
