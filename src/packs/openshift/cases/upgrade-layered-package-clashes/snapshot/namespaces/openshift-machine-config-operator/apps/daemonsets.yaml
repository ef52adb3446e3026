apiVersion: v1
items:
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    creationTimestamp: '2020-12-12T16:30:00Z'
    generation: 1
    name: machine-config-daemon
    namespace: openshift-machine-config-operator
    resourceVersion: '5429603'
    uid: 58024427-a0a2-4d25-b91f-cc7e99969074
  spec:
    selector:
      matchLabels:
        app: machine-config-daemon
    template:
      metadata:
        labels:
          app: machine-config-daemon
      spec:
        containers:
        - image: quay.io/openshift/okd-content@sha256:1da1de1f7eca02778361446286fd6cbcd3f3bef5bee82ab0d558ff7437592f57
          name: machine-config-daemon
  status:
    currentNumberScheduled: 5
    desiredNumberScheduled: 5
    numberAvailable: 5
    numberMisscheduled: 0
    numberReady: 5
    observedGeneration: 1
    updatedNumberScheduled: 5
kind: List
