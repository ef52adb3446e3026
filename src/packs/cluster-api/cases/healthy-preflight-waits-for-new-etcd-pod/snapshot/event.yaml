apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: rook-cp.cf15f31b0f320dc0
    uid: 9b947013-a64d-45f5-9908-f0c41fcdc80b
    creationTimestamp: '2026-09-26T23:31:41Z'
    namespace: clusters
  involvedObject:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: rook-cp
    namespace: clusters
    uid: 8ee116c4-5a3c-47fc-9f0a-7bd6c5e5a5ae
  reason: ControlPlaneUnhealthy
  message: 'Waiting for control plane to pass preflight checks to continue reconciliation: Machine rook-cp-q5l9n reports EtcdPodHealthy condition is false (Info, Waiting for startup or readiness probes)'
  type: Warning
  count: 4
  firstTimestamp: '2026-09-26T23:31:41Z'
  lastTimestamp: '2026-09-26T23:32:29Z'
