apiVersion: v1
kind: List
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    name: gp3-csi
    uid: 31f924f2-e649-4fc2-95de-6da43fb14397
    creationTimestamp: '2026-08-21T14:53:41Z'
  provisioner: ebs.csi.aws.com
