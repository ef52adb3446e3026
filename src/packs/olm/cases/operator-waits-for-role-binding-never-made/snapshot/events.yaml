apiVersion: v1
kind: Event
metadata: {name: scope-operator.v1.15.0.1876f2bc6ad5f9ea, namespace: shared-services, uid: 820a1738-4e37-4ef9-a000-6336496e7668, creationTimestamp: '2022-09-28T09:49:00Z'}
involvedObject: {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, name: scope-operator.v1.15.0, namespace: shared-services, uid: 13bfa613-213b-484f-b307-bbe12a5a2454}
type: Normal
reason: RequirementsNotMet
message: one or more requirements couldn't be found
count: 2
firstTimestamp: '2022-09-28T09:49:00Z'
lastTimestamp: '2022-09-28T09:49:00Z'
source: {component: operator-lifecycle-manager}
