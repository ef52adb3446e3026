apiVersion: v1
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2023-09-24T10:05:00Z'
    generation: 1
    name: ovnkube-master
    namespace: openshift-ovn-kubernetes
    resourceVersion: '11642953'
    uid: 647e82d1-9032-49f0-a790-3b0235d1dd1c
  spec:
    selector:
      matchLabels:
        app: ovnkube-master
    template:
      metadata:
        labels:
          app: ovnkube-master
      spec:
        containers:
        - image: quay.io/openshift/okd-content@sha256:2689ce68978cae4b3ac256f1d850396e2ea7101e4278aa9e615892d17f35f178
          lifecycle:
            preStop:
              exec:
                command:
                - /bin/bash
                - -c
                - /usr/share/ovn/scripts/ovn-ctl stop_northd
          name: northd
  status:
    currentNumberScheduled: 3
    desiredNumberScheduled: 3
    numberAvailable: 3
    numberMisscheduled: 0
    numberReady: 3
    observedGeneration: 1
    updatedNumberScheduled: 3
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2023-09-24T10:05:00Z'
    generation: 1
    name: ovnkube-node
    namespace: openshift-ovn-kubernetes
    resourceVersion: '11936712'
    uid: bdc649ae-cdd7-4760-8346-4b260d2947fe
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
        - image: quay.io/openshift/okd-content@sha256:d0488914883f1953369eadc0d5892a0122b707d13fd9ec56969b72c8bf1d61c1
          name: ovnkube-node
  status:
    currentNumberScheduled: 5
    desiredNumberScheduled: 5
    numberAvailable: 5
    numberMisscheduled: 0
    numberReady: 5
    observedGeneration: 1
    updatedNumberScheduled: 5
kind: List
