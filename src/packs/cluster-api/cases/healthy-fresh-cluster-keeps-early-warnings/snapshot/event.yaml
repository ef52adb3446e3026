apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: kite-md-0-7fd9c-s3g7k.72c162fe79ea858f
    uid: 32bf0695-00a1-4f43-aac9-f72959e5817f
    creationTimestamp: '2026-09-28T04:17:11Z'
    namespace: clusters
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: Machine
    name: kite-md-0-7fd9c-s3g7k
    namespace: clusters
    uid: 13ed954b-7b6d-4193-92ce-3966397395f2
  reason: ReconcileError
  message: no matching Node for Machine
  type: Warning
  count: 9
  firstTimestamp: '2026-09-28T04:17:11Z'
  lastTimestamp: '2026-09-28T04:17:59Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: kite-cp.15b65a34982b9036
    uid: 6fcbaec1-880c-4126-aa31-e1321136c6bd
    creationTimestamp: '2026-09-28T04:16:41Z'
    namespace: clusters
  involvedObject:
    apiVersion: controlplane.cluster.x-k8s.io/v1beta1
    kind: KubeadmControlPlane
    name: kite-cp
    namespace: clusters
    uid: eff6832a-3e6d-491b-b707-b49e418fa2d9
  reason: ControlPlaneUnhealthy
  message: Waiting for control plane to pass preflight checks to continue reconciliation
  type: Warning
  count: 7
  firstTimestamp: '2026-09-28T04:16:41Z'
  lastTimestamp: '2026-09-28T04:18:41Z'
