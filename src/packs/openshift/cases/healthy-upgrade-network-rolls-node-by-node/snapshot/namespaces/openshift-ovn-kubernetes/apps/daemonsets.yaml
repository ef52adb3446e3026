apiVersion: v1
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 1
    name: ovnkube-node
    namespace: openshift-ovn-kubernetes
    resourceVersion: '8325677'
    uid: 82b60599-40fd-4e43-ac6f-ea9688c140a9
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
        - image: quay.io/openshift/okd-content@sha256:ff2f77186d56dfe4b0b6cb6360126e01a31702af25159303e8a73ba4af28e389
          name: ovnkube-controller
  status:
    currentNumberScheduled: 7
    desiredNumberScheduled: 7
    numberAvailable: 6
    numberMisscheduled: 0
    numberReady: 6
    numberUnavailable: 1
    observedGeneration: 1
    updatedNumberScheduled: 5
kind: List
