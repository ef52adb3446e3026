---
apiVersion: storage.k8s.io/v1
items:
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: gp3
    uid: d18d2f60-d161-4f00-9305-a91f7a1b1fcf
  provisioner: ebs.csi.aws.com
  volumeBindingMode: WaitForFirstConsumer
kind: StorageClassList
