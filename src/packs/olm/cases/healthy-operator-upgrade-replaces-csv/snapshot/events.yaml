apiVersion: v1
kind: Event
metadata: {name: backup-operator.v1.4.5.1814fcad11bfd701, namespace: backup, uid: 6b987d7b-ebde-4409-8ead-670d17bf0475, creationTimestamp: '2025-10-07T03:00:30Z'}
involvedObject: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: backup-operator.v1.4.5, namespace: backup, uid: ea4c6e99-8352-414b-a03d-159314ccbd79}
type: Normal
reason: RequirementsNotMet
message: one or more requirements couldn't be found
count: 2
firstTimestamp: '2025-10-07T03:00:30Z'
lastTimestamp: '2025-10-07T03:00:36Z'
source: {component: operator-lifecycle-manager}
