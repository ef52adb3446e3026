apiVersion: v1
kind: Event
metadata: {name: web.1882965b38e7058a, namespace: preview-812, uid: 2f0535d0-bbb5-474a-bf32-bd6a2ff0b286, creationTimestamp: '2026-04-21T15:30:06Z'}
involvedObject: {apiVersion: v1, kind: Service, name: web, namespace: preview-812, uid: e2af312a-3405-4877-b9b1-e202d26078dc}
type: Normal
reason: DeletingLoadBalancer
message: Deleting load balancer
count: 1
firstTimestamp: '2026-04-21T15:30:06Z'
lastTimestamp: '2026-04-21T15:30:06Z'
source: {component: service-controller}
