apiVersion: v1
items:
- apiVersion: v1
  count: 2
  firstTimestamp: '2025-02-11T21:09:12Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ovnkube-node-blk8x
    namespace: openshift-ovn-kubernetes
    uid: e464493a-0da0-4306-8023-ac99e51a9637
  kind: Event
  lastTimestamp: '2025-02-11T21:09:42Z'
  message: 'Readiness probe failed: '
  metadata:
    creationTimestamp: '2025-02-11T21:09:12Z'
    name: ovnkube-node-blk8x.18ff2f77186d56df
    namespace: openshift-ovn-kubernetes
    resourceVersion: '5810838'
    uid: 337db726-a0cc-4715-8925-e041fc735686
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: List
