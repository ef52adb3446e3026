apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: etcd-0.6f9ff8e67253242b
    uid: 9c8dffd5-84ed-4178-b90e-69d439a65160
    creationTimestamp: '2026-09-30T14:52:59Z'
    namespace: clusters-pine
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: etcd-0
    namespace: clusters-pine
    uid: 64298e81-7333-4e9b-8c31-74aabee4fdab
  reason: FailedScheduling
  message: 'running PreBind plugin "VolumeBinding": binding volumes: pod has unbound PersistentVolumeClaims'
  type: Warning
  count: 2
  firstTimestamp: '2026-09-30T14:52:59Z'
  lastTimestamp: '2026-09-30T14:53:17Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: data-etcd-0.ba45fe16cd7e682d
    uid: 5fc10253-e981-4e88-9768-67006bb666c1
    creationTimestamp: '2026-09-30T14:52:59Z'
    namespace: clusters-pine
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data-etcd-0
    namespace: clusters-pine
    uid: d4c00e79-62fa-4a99-8903-9078a5950d3c
  reason: ExternalProvisioning
  message: Waiting for a volume to be created either by the external provisioner 'ebs.csi.aws.com' or manually by the system administrator.
  type: Normal
  count: 3
  firstTimestamp: '2026-09-30T14:52:59Z'
  lastTimestamp: '2026-09-30T14:53:35Z'
