apiVersion: v1
kind: Event
metadata: {name: ip-10-20-3-34.eu-west-1.compute.internal.1841acde561f1926, namespace: default, uid: ceb6920c-2f83-4c3d-8a85-0586351c26dc, creationTimestamp: '2026-05-19T02:19:24Z'}
involvedObject: {apiVersion: v1, kind: Node, name: ip-10-20-3-34.eu-west-1.compute.internal, uid: 34c46c9e-4ba6-482e-9393-3a1e863343dd}
type: Normal
reason: AwaitingVolumeDetachment
message: Awaiting deletion of bound volumeattachments (csi-ee16995248433ce6ac82d3f2e9c8611e3c9318496f9ca5dae87914d2e1ba39c4)
count: 1
firstTimestamp: '2026-05-19T02:19:24Z'
lastTimestamp: '2026-05-19T02:19:30Z'
source: {component: karpenter}
---
apiVersion: v1
kind: Event
metadata: {name: cache-0.18db9df0107a3368, namespace: shop, uid: 60ba6570-c04f-40a5-9adf-40cde696d765, creationTimestamp: '2026-05-19T02:19:24Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: cache-0, namespace: shop, uid: dbb1f18e-c3fe-434b-8c13-e975f656cccb}
type: Warning
reason: FailedAttachVolume
message: Multi-Attach error for volume "pvc-70353da8-b84f-4b07-91f0-845a4cfb0abc" Volume is already exclusively attached to one node and can't be attached to another
count: 1
firstTimestamp: '2026-05-19T02:19:24Z'
lastTimestamp: '2026-05-19T02:19:24Z'
source: {component: attachdetach-controller}
