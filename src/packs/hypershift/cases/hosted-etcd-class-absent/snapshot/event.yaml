apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: etcd-0.36c1018f977e2c52
    uid: b58f4adf-d11a-4563-9925-abed277f7311
    creationTimestamp: '2026-08-13T01:37:41Z'
    namespace: clusters-fir
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: etcd-0
    namespace: clusters-fir
    uid: ae13c052-7d1d-46bf-ad9f-f0e426c8593f
  reason: FailedScheduling
  message: '0/3 nodes are available: 3 pod has unbound immediate PersistentVolumeClaims.'
  type: Warning
  count: 9
  firstTimestamp: '2026-08-13T01:37:41Z'
  lastTimestamp: '2026-08-13T02:13:17Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: data-etcd-0.25302f66a5689495
    uid: 0fd9067c-d5dc-4ce5-b331-df2a8da86e03
    creationTimestamp: '2026-08-13T01:37:41Z'
    namespace: clusters-fir
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-etcd-0
    namespace: clusters-fir
    uid: 98622751-1964-4551-8a61-38f4723f2b7c
  reason: ProvisioningFailed
  message: storageclass.storage.k8s.io "gp3-csi" not found
  type: Warning
  count: 146
  firstTimestamp: '2026-08-13T01:37:41Z'
  lastTimestamp: '2026-08-13T02:12:41Z'
