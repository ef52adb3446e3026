apiVersion: v1
kind: List
items:
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: Machine
  metadata:
    name: shoot--dev--fig-a-z1-58c4-k2x7d
    uid: 2602a5ab-c7a3-4ff8-b1d8-093b9eefb833
    creationTimestamp: '2026-10-19T13:05:41Z'
    namespace: shoot--dev--fig
    finalizers:
    - machine.sapcloud.io/machine-controller-manager
    deletionTimestamp: '2026-10-20T00:43:11Z'
    deletionGracePeriodSeconds: 0
  spec: {}
  status:
    currentStatus:
      phase: Terminating
      lastUpdateTime: '2026-10-20T00:43:11Z'
    lastOperation:
      type: Delete
      state: Processing
      description: Drain successful. Initiate VM deletion
      lastUpdateTime: '2026-10-20T00:44:11Z'
