apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: machine-config-daemon-t5r9c
    uid: 9244f3a4-c123-4594-b396-7a907a90804b
    creationTimestamp: '2026-08-20T05:20:41Z'
    namespace: openshift-machine-config-operator
    labels:
      app: machine-config-daemon-t5r9c
  spec:
    nodeName: worker-0
    containers:
    - name: machine-config-daemon
      image: registry.example.com/machine-config-daemon:stable
  status:
    phase: Running
    containerStatuses:
    - name: machine-config-daemon
      image: registry.example.com/machine-config-daemon:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-20T05:31:26Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-20T05:20:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-20T05:42:11Z'
