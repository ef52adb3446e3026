---
apiVersion: machine.openshift.io/v1beta1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kite-worker-1a
    namespace: openshift-machine-api
    uid: 16960081-7245-4fc0-b6cf-788a9cdd4aea
  spec:
    replicas: 1
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kite-gpu-1e
    namespace: openshift-machine-api
    uid: 32d987c8-fb95-4c5d-a0d3-dd9d49df4c76
  spec:
    replicas: 2
  status:
    availableReplicas: 0
    observedGeneration: 1
    readyReplicas: 0
    replicas: 2
kind: MachineSetList
