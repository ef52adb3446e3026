apiVersion: v1
kind: Event
metadata: {name: ip-10-20-3-34.eu-west-1.compute.internal.1818ba5ebc353e82, namespace: default, uid: 4f111d7c-47d2-4603-8d7d-976b03c72e8a, creationTimestamp: '2026-06-02T18:27:36Z'}
involvedObject: {apiVersion: v1, kind: Node, name: ip-10-20-3-34.eu-west-1.compute.internal, uid: 980af791-62e4-4562-83e8-d6ec49b1986b}
type: Normal
reason: AwaitingVolumeDetachment
message: Awaiting deletion of bound volumeattachments (csi-fa78063cdc3ce004796f7905d08be495f0c63074f3fb8ee506896a213cd8297c)
count: 96
firstTimestamp: '2026-06-02T18:27:36Z'
lastTimestamp: '2026-06-02T21:39:30Z'
source: {component: karpenter}
