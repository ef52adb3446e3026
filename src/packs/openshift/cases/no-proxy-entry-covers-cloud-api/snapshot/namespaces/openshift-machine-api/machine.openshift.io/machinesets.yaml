---
apiVersion: machine.openshift.io/v1beta1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: stilt-worker
    namespace: openshift-machine-api
    uid: 7303b660-2b9d-49e5-a554-483bb435e7e2
  spec:
    replicas: 2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
kind: MachineSetList
