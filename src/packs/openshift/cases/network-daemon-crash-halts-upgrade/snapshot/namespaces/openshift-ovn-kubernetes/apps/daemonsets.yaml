---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: ovnkube-node
    namespace: openshift-ovn-kubernetes
    uid: 5e79b63e-b816-4289-b479-eaf5ff19fb59
  spec:
    selector:
      matchLabels:
        app: ovnkube-node
    template:
      metadata:
        labels:
          app: ovnkube-node
      spec:
        containers:
        - image: registry.corp.example/mirror/ovnkube-controller:v1
          name: ovnkube-controller
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 2
    numberReady: 2
    numberUnavailable: 1
    observedGeneration: 1
    updatedNumberScheduled: 1
kind: DaemonSetList
