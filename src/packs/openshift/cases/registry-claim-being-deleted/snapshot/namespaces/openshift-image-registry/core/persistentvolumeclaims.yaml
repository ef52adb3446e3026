---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-12T10:20:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: image-registry-storage
    namespace: openshift-image-registry
    uid: 0ee4f15a-338b-403c-804e-8416e8a941ea
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: standard
    volumeName: pvc-313cc994-43fe-44bf-9cc1-5aa6df1b3b91
  status:
    phase: Bound
kind: PersistentVolumeClaimList
