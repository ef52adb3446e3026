---
apiVersion: machine.openshift.io/v1beta1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: coot-worker
    namespace: openshift-machine-api
    uid: 4f0ded5f-68d5-4d0a-8123-a89ce7968a93
  spec:
    replicas: 2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 2
kind: MachineSetList
