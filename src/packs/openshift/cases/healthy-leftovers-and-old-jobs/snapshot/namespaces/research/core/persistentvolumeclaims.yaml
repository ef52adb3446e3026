---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-14T10:20:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: scratch
    namespace: research
    uid: 798787e0-3083-4d16-b280-045934d9d016
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: gp3
  status:
    phase: Pending
kind: PersistentVolumeClaimList
