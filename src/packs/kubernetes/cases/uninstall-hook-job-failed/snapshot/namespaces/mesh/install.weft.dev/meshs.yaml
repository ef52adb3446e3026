---
apiVersion: install.weft.dev/v1
items:
- apiVersion: install.weft.dev/v1
  kind: Mesh
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T06:40:00Z'
    finalizers:
    - install.weft.dev/cleanup
    generation: 1
    name: main
    namespace: mesh
    uid: d4922a08-af39-44d0-a416-60f85fe6d5d1
  spec: {}
kind: MeshList
