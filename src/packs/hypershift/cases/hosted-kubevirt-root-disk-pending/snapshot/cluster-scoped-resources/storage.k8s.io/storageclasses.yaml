---
apiVersion: storage.k8s.io/v1
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: ceph-block
    uid: f2645d4d-cba4-4aa6-9354-26cbe3a08b08
  provisioner: rbd.csi.ceph.com
  volumeBindingMode: Immediate
kind: StorageClassList
