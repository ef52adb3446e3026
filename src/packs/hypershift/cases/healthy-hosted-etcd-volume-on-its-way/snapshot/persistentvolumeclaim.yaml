apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-etcd-0
    uid: d4c00e79-62fa-4a99-8903-9078a5950d3c
    creationTimestamp: '2026-09-30T14:52:59Z'
    namespace: clusters-pine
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
