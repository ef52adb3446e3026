apiVersion: v1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    generation: 3
    name: heron-x4k2p-worker-b
    namespace: openshift-machine-api
    resourceVersion: '8667086'
    uid: 5612c4da-ec4c-464d-9e91-ab2c25b0bdad
  spec:
    replicas: 4
    selector:
      matchLabels:
        machine.openshift.io/cluster-api-machineset: heron-x4k2p-worker-b
  status:
    availableReplicas: 2
    observedGeneration: 3
    readyReplicas: 2
    replicas: 4
kind: List
