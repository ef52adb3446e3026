---
apiVersion: machine.openshift.io/v1beta1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: teal-worker
    namespace: openshift-machine-api
    uid: e99b8ff3-49e3-4877-a023-4303d4d4b2d8
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: MachineSetList
