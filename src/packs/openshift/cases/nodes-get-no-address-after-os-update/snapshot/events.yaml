apiVersion: v1
kind: Event
metadata: {name: master-1.okd.example.18a89c84870e6f7f, namespace: default, uid: 91a1ffe6-febe-47fe-a1a4-cee1aaf1bfb4, creationTimestamp: '2026-09-01T09:34:00Z'}
involvedObject: {apiVersion: v1, kind: Node, name: master-1.okd.example, uid: 3d4e2e55-8057-4104-8bb8-5f5911c77f1a}
type: Normal
reason: Reboot
message: Node will reboot into config rendered-master-8b5be851e5215814ef10e67168ec7661
count: 1
firstTimestamp: '2026-09-01T09:34:00Z'
lastTimestamp: '2026-09-01T09:34:00Z'
source: {component: machineconfigdaemon}
---
apiVersion: v1
kind: Event
metadata: {name: worker-1.okd.example.18c22e6ce432adfb, namespace: default, uid: 32f633ce-628e-46f1-88b6-7c823aef018b, creationTimestamp: '2026-09-01T09:34:00Z'}
involvedObject: {apiVersion: v1, kind: Node, name: worker-1.okd.example, uid: e4c09eeb-2805-4c9b-bcc7-aa8cb40516dc}
type: Normal
reason: Reboot
message: Node will reboot into config rendered-worker-0bd26db24fe18e5f685ebf61850758f2
count: 1
firstTimestamp: '2026-09-01T09:34:00Z'
lastTimestamp: '2026-09-01T09:34:00Z'
source: {component: machineconfigdaemon}
