apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    name: ovnkube-upgrades-prepuller
    uid: d4e1fa91-ee2b-4d61-839f-307fc4033eb0
    creationTimestamp: '2026-10-06T16:26:11Z'
    namespace: openshift-ovn-kubernetes
  spec:
    selector:
      matchLabels:
        app: ovnkube-upgrades-prepuller
  status:
    desiredNumberScheduled: 3
    currentNumberScheduled: 3
    updatedNumberScheduled: 3
    numberReady: 2
    numberAvailable: 2
    numberUnavailable: 1
