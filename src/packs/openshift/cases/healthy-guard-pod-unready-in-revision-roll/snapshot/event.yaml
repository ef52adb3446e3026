apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: kube-apiserver-guard-master-1.3ae48f72574048d9
    uid: 4ad2543f-018b-4b83-a9fb-910c227b3bd5
    creationTimestamp: '2026-10-09T02:41:11Z'
    namespace: openshift-kube-apiserver
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-guard-master-1
    namespace: openshift-kube-apiserver
    uid: 06efe8f2-3c71-41c9-a2ac-31b2d59aa81b
  reason: ProbeError
  message: 'Readiness probe error: Get "https://192.0.2.11:6443/readyz": dial tcp 192.0.2.11:6443: connect: connection refused'
  type: Warning
  count: 14
  firstTimestamp: '2026-10-09T02:41:11Z'
  lastTimestamp: '2026-10-09T02:42:35Z'
