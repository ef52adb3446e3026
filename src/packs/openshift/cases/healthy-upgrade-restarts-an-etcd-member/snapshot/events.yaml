apiVersion: v1
kind: Event
metadata: {name: etcd-guard-master-1.1803de499340b045, namespace: openshift-etcd, uid: 50151a16-c805-43eb-8b1a-a27615977792, creationTimestamp: '2025-04-22T01:12:30Z'}
involvedObject: {apiVersion: v1, kind: Pod, name: etcd-guard-master-1, namespace: openshift-etcd, uid: 52cebced-1171-4ed7-96ce-a6661768db87}
type: Warning
reason: ProbeError
message: 'Readiness probe error: Get "https://10.0.0.6:9980/readyz": dial tcp 10.0.0.6:9980: connect: connection refused'
count: 14
firstTimestamp: '2025-04-22T01:12:30Z'
lastTimestamp: '2025-04-22T01:13:48Z'
source: {component: kubelet}
