apiVersion: v1
kind: Event
metadata: {name: plover-main.183dac5837b9ed98, namespace: default, uid: c41ff5b8-594a-4ac1-923c-751ed1abe949, creationTimestamp: '2025-03-04T17:01:00Z'}
involvedObject: {apiVersion: container.gcp.crossplane.io/v1beta1, kind: NodePool, name: plover-main, uid: 705ddef0-1f09-4ad4-968e-8204df2988d7}
type: Warning
reason: CannotUpdateExternalResource
message: 'cannot update GKE node pool: googleapi: Error 400: Operation operation-1741107660000-3c1f is currently upgrading cluster plover. Please wait and try again once it is done., failedPrecondition'
count: 11
firstTimestamp: '2025-03-04T17:01:00Z'
lastTimestamp: '2025-03-04T17:07:30Z'
source: {component: managed/nodepool.container.gcp.crossplane.io}
