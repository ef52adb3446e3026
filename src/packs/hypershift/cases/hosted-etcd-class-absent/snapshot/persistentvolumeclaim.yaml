apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-etcd-0
    uid: 98622751-1964-4551-8a61-38f4723f2b7c
    creationTimestamp: '2026-08-13T01:37:41Z'
    namespace: clusters-fir
    labels:
      app: etcd
    finalizers:
    - kubernetes.io/pvc-protection
  spec:
    storageClassName: gp3-csi
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 8Gi
  status:
    phase: Pending
