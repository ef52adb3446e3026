apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: kube-apiserver-guard-master-1
    uid: 06efe8f2-3c71-41c9-a2ac-31b2d59aa81b
    creationTimestamp: '2026-09-30T02:42:41Z'
    namespace: openshift-kube-apiserver
    labels:
      app: kube-apiserver-guard-master-1
  spec:
    nodeName: master-1
    containers:
    - name: guard
      image: registry.example.com/guard:stable
  status:
    phase: Running
    containerStatuses:
    - name: guard
      image: registry.example.com/guard:stable
      ready: false
      restartCount: 0
      state:
        running:
          startedAt: '2026-09-30T13:30:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-09-30T02:42:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-09T02:41:11Z'
      reason: ContainersNotReady
      message: 'containers with unready status: [guard]'
