apiVersion: v1
items:
- allowHostDirVolumePlugin: true
  allowPrivilegedContainer: true
  apiVersion: security.openshift.io/v1
  kind: SecurityContextConstraints
  metadata:
    creationTimestamp: '2023-06-10T09:40:00Z'
    generation: 1
    name: sensor-collector
    resourceVersion: '3105765'
    uid: c487ab2f-cf77-4f0d-9b0c-f38e7cc4b0be
  readOnlyRootFilesystem: true
  runAsUser:
    type: RunAsAny
  volumes:
  - '*'
kind: List
