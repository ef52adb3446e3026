apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: backup.v1.4.2.3adea6680ee55cdf
    uid: 5d0613ce-1cce-4aac-ae3b-4eb19627df3f
    creationTimestamp: '2026-10-13T23:09:29Z'
    namespace: backup
  involvedObject:
    apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    name: backup.v1.4.2
    namespace: backup
    uid: d74452e5-076d-4558-bb7b-c80db2849aa1
  reason: RequirementsNotMet
  message: one or more requirements couldn't be found
  type: Normal
  count: 1
  firstTimestamp: '2026-10-13T23:09:29Z'
  lastTimestamp: '2026-10-13T23:09:29Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: backup-manager-fc98210e3-x7k2q.ae665894467d3013
    uid: d8fbe6ec-4b34-4340-bc18-5020d6d45bb2
    creationTimestamp: '2026-10-13T23:09:41Z'
    namespace: backup
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: backup-manager-fc98210e3-x7k2q
    namespace: backup
    uid: 479e09f7-c17c-4ddb-a9df-ba1c4603a580
  reason: FailedMount
  message: 'MountVolume.SetUp failed for volume "cert" : secret "backup-manager-service-cert" not found'
  type: Warning
  count: 2
  firstTimestamp: '2026-10-13T23:09:41Z'
  lastTimestamp: '2026-10-13T23:09:47Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: backup-manager-fc98210e3-x7k2q.d3422a399c578471
    uid: 523c2bcb-f888-4641-ae24-a21be9907274
    creationTimestamp: '2026-10-13T23:09:53Z'
    namespace: backup
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: backup-manager-fc98210e3-x7k2q
    namespace: backup
    uid: 479e09f7-c17c-4ddb-a9df-ba1c4603a580
  reason: Pulling
  message: Pulling image "registry.example.com/manager:stable"
  type: Normal
  count: 1
  firstTimestamp: '2026-10-13T23:09:53Z'
  lastTimestamp: '2026-10-13T23:09:53Z'
