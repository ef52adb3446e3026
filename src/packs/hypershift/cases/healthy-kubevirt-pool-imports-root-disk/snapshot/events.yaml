apiVersion: v1
kind: Event
metadata: {name: yarrow-large-vgnhv-cvsrt-rhcos.18a5739988e35b3a, namespace: clusters-yarrow, uid: fa014908-8ab0-49d1-b202-58ba7b70b0f5, creationTimestamp: '2025-08-14T10:07:42Z'}
involvedObject: {apiVersion: v1, kind: PersistentVolumeClaim, name: yarrow-large-vgnhv-cvsrt-rhcos, namespace: clusters-yarrow, uid: 3b6fc6be-2956-4bdd-8681-3a60669a7678}
type: Normal
reason: ExternalProvisioning
message: Waiting for a volume to be created either by the external provisioner or manually by the system administrator.
count: 17
firstTimestamp: '2025-08-14T10:07:42Z'
lastTimestamp: '2025-08-14T10:11:48Z'
source: {component: persistentvolume-controller}
