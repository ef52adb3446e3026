---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    creationTimestamp: '2026-03-17T09:02:00Z'
    finalizers:
    - kubernetes.io/pvc-protection
    name: vole-a-jzlj9-lnq9g-rhcos
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: cdi.kubevirt.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: DataVolume
      name: vole-a-jzlj9-lnq9g-rhcos
      uid: d9ac41e0-175e-4fc2-a12c-b10458d90e86
    uid: 677c8d34-f09f-4b22-a0f6-c894e87f2377
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 20Gi
    storageClassName: ceph-block
  status:
    phase: Pending
kind: PersistentVolumeClaimList
