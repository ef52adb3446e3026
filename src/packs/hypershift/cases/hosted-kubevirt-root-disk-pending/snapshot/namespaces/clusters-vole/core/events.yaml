---
apiVersion: v1
items:
- apiVersion: v1
  count: 20
  firstTimestamp: '2026-03-17T09:03:00Z'
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: vole-a-jzlj9-lnq9g-rhcos
    namespace: clusters-vole
    uid: 677c8d34-f09f-4b22-a0f6-c894e87f2377
  kind: Event
  lastTimestamp: '2026-03-17T10:19:00Z'
  message: 'failed to provision volume with StorageClass "ceph-block": rpc error: code = Internal desc = pool not found: pool (vmpool) not found in Ceph cluster'
  metadata:
    creationTimestamp: '2026-03-17T09:03:00Z'
    name: vole-a-jzlj9-lnq9g-rhcos.0971642c1b7ed4dd
    namespace: clusters-vole
    uid: 46a2aef3-2f36-4247-a5df-03eb4f4a98b3
  reason: ProvisioningFailed
  source:
    component: rbd.csi.ceph.com
  type: Warning
kind: EventList
