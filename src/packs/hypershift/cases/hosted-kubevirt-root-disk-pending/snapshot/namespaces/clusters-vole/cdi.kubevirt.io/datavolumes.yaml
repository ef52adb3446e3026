---
apiVersion: cdi.kubevirt.io/v1beta1
items:
- apiVersion: cdi.kubevirt.io/v1beta1
  kind: DataVolume
  metadata:
    creationTimestamp: '2026-03-17T09:02:00Z'
    generation: 1
    name: vole-a-jzlj9-lnq9g-rhcos
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: kubevirt.io/v1
      blockOwnerDeletion: true
      controller: true
      kind: VirtualMachine
      name: vole-a-jzlj9-lnq9g
      uid: 272857ad-b965-4d1c-a4cf-aa81ac1ada51
    uid: d9ac41e0-175e-4fc2-a12c-b10458d90e86
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: PVC vole-a-jzlj9-lnq9g-rhcos Pending
      reason: Pending
      status: 'False'
      type: Bound
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      status: 'False'
      type: Ready
    phase: Pending
kind: DataVolumeList
