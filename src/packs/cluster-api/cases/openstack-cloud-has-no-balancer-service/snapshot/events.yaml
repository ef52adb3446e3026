apiVersion: v1
kind: Event
metadata: {name: orache.18298c7bee0b401d, namespace: cloud, uid: 1cb5e7ca-db0a-4f73-ab87-7fc08ffd9507, creationTimestamp: '2024-03-15T07:34:12Z'}
involvedObject: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, name: orache, namespace: cloud, uid: 46e7c168-f2c7-4a8e-81d7-b097b128ded5}
type: Normal
reason: Successfulcreatenetwork
message: Created network k8s-clusterapi-cluster-cloud-orache with id c24571b6-64f2-4508-8d24-a87c0ed1345f
count: 1
firstTimestamp: '2024-03-15T07:34:12Z'
lastTimestamp: '2024-03-15T07:34:12Z'
source: {component: openstack-controller}
