apiVersion: v1
kind: Event
metadata: {name: train-0.18881670707f3acd, namespace: ml, uid: 6507b518-3c10-4941-8b38-76b88eac7d69, creationTimestamp: '2026-03-10T15:00:48Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: train-0, namespace: ml, uid: b7000847-48fe-4b8e-a0ee-230c2413638a}
type: Warning
reason: FailedScheduling
message: '0/4 nodes are available: 4 Insufficient nvidia.com/gpu.'
count: 5
firstTimestamp: '2026-03-10T15:00:48Z'
lastTimestamp: '2026-03-10T15:04:00Z'
source: {component: default-scheduler}
---
apiVersion: v1
kind: Event
metadata: {name: train-0.187835b49d656f9d, namespace: ml, uid: f5feb783-25bd-48da-a967-4fb627ce0504, creationTimestamp: '2026-03-10T15:01:00Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: train-0, namespace: ml, uid: b7000847-48fe-4b8e-a0ee-230c2413638a}
type: Normal
reason: Nominated
message: 'Pod should schedule on: nodeclaim/gpu-q85c4'
count: 2
firstTimestamp: '2026-03-10T15:01:00Z'
lastTimestamp: '2026-03-10T15:03:00Z'
source: {component: karpenter}
