apiVersion: kubernetes.digitalocean.crossplane.io/v1alpha1
kind: Cluster
metadata:
  name: shop
  uid: cluster-shop
  creationTimestamp: '2026-05-12T11:00:00Z'
spec:
  forProvider:
    region: ams3
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: digitalocean
  uid: provider-digitalocean
  creationTimestamp: '2026-04-20T09:00:00Z'
spec:
  package: xpkg.crossplane.io/crossplane-contrib/provider-upjet-digitalocean:v9.9.9
status:
  conditions:
  - type: Installed
    status: 'False'
    reason: UnpackingPackage
    message: 'cannot unpack package: MANIFEST_UNKNOWN: manifest unknown'
    lastTransitionTime: '2026-05-12T11:00:00Z'
  - type: Healthy
    status: Unknown
    reason: UnknownPackageRevisionHealth
    lastTransitionTime: '2026-05-12T11:00:00Z'
---
apiVersion: v1
kind: Event
metadata:
  name: backup.1
  namespace: default
  uid: event-backup.1
  creationTimestamp: '2026-05-12T14:00:00Z'
type: Normal
reason: SawCompletedJob
message: 'Saw completed job: backup-1'
lastTimestamp: '2026-05-12T14:00:00Z'
involvedObject:
  apiVersion: batch/v1
  kind: CronJob
  namespace: default
  name: backup
