apiVersion: v1
kind: Event
metadata: {name: sandpiper.188f52a9e44934d7, namespace: default, uid: 01e4a140-9b6a-4fe1-bc3a-c43958ab9b05, creationTimestamp: '2023-12-25T10:14:00Z'}
involvedObject: {apiVersion: container.gcp.upbound.io/v1beta1, kind: NodePool, name: sandpiper, uid: 8b28454b-0d12-48a9-ab81-d79873b399ae}
type: Warning
reason: CannotObserveExternalResource
message: 'cannot run plan: plan failed: Instance cannot be destroyed: Resource google_container_node_pool.sandpiper has lifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed. To avoid this error and continue with the plan, either disable lifecycle.prevent_destroy or reduce the scope of the plan using the -target flag.'
count: 51
firstTimestamp: '2023-12-25T10:14:00Z'
lastTimestamp: '2023-12-25T10:59:42Z'
source: {component: 'managed/container.gcp.upbound.io/v1beta1, kind=nodepool'}
