apiVersion: v1
kind: Event
metadata: {name: builder-arm-0.189da6691a74b710, namespace: ci, uid: 34730875-6e9d-4e46-8a34-abcdf2bee368, creationTimestamp: '2025-04-25T18:21:48Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: builder-arm-0, namespace: ci, uid: bee38706-d496-4322-b839-03af3cdfb3f7}
type: Warning
reason: FailedScheduling
message: '0/3 nodes are available: 3 node(s) didn''t match Pod''s node affinity/selector.'
count: 8
firstTimestamp: '2025-04-25T18:21:48Z'
lastTimestamp: '2025-04-25T18:57:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: builder-arm-0.18ed6a4db12013f7, namespace: ci, uid: 197b5216-dcc7-435b-b388-2d9169201d0b, creationTimestamp: '2025-04-25T18:22:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: builder-arm-0, namespace: ci, uid: bee38706-d496-4322-b839-03af3cdfb3f7}
type: Normal
reason: Nominated
message: 'Pod should schedule on: nodeclaim/general-65h55'
count: 19
firstTimestamp: '2025-04-25T18:22:00Z'
lastTimestamp: '2025-04-25T18:58:00Z'
source: {component: karpenter}
