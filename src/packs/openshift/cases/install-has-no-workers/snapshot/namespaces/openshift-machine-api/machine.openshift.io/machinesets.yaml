---
apiVersion: machine.openshift.io/v1beta1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: rook-worker-0
    namespace: openshift-machine-api
    uid: 1d78e8b9-3acc-49eb-acf0-1fc0362c5bea
  spec:
    replicas: 2
  status:
    availableReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
kind: MachineSetList
