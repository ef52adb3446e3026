---
apiVersion: storage.k8s.io/v1
items:
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T08:02:00Z'
    finalizers:
    - external-attacher/csi-vsphere-vmware-com
    generation: 1
    name: csi-5be1c07a9d
    uid: 50ef1905-b523-4dbf-804b-6c63a02213c6
  spec:
    attacher: csi.vsphere.vmware.com
    nodeName: mgmt-md-0-rvjdg-d4fbg
    source:
      persistentVolumeName: pvc-61fbfae5-7b24-4e4b-a71b-3cba1856ee13
  status:
    attached: true
    detachError:
      message: 'rpc error: code = Internal desc = failed to detach disk: "7d1e" from node: "mgmt-md-0-rvjdg-d4fbg" err: CnsFault error: Fault cause: vim.fault.InvalidState'
      time: '2026-03-17T10:18:00Z'
kind: VolumeAttachmentList
