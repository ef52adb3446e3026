apiVersion: v1
kind: List
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: block-gold
    uid: da03a1fb-9a79-46e0-a42c-164cceeeb589
    creationTimestamp: '2026-07-04T02:13:41Z'
  provisioner: block.csi.example.com
