apiVersion: v1
kind: Event
metadata: {name: dormer.189a993a34a483bd, namespace: garden-tools, uid: 86675dd2-924a-4c3b-a278-e2a6e4f785ba, creationTimestamp: '2024-01-19T09:18:00Z'}
involvedObject: {apiVersion: core.gardener.cloud/v1beta1, kind: Shoot, name: dormer, namespace: garden-tools, uid: 7b7282c4-2a81-45ff-bd2f-147cb75206e6}
type: Warning
reason: ReconcileError
message: 'task "Deploying gardener-resource-manager" failed: retry failed with context deadline exceeded, last error: retry failed with context deadline exceeded, last error: token not yet generated'
count: 5
firstTimestamp: '2024-01-19T09:18:00Z'
lastTimestamp: '2024-01-19T09:54:00Z'
source: {component: gardenlet}
