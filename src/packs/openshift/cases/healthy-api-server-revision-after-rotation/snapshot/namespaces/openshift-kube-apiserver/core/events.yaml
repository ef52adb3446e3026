apiVersion: v1
items:
- apiVersion: v1
  count: 14
  firstTimestamp: '2025-07-19T06:40:00Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-guard-master-1
    namespace: openshift-kube-apiserver
    uid: bb69e68b-9db2-498b-a068-f12d145d3abe
  kind: Event
  lastTimestamp: '2025-07-19T06:41:12Z'
  message: 'Readiness probe error: Get "https://10.0.4.12:6443/readyz": dial tcp 10.0.4.12:6443: connect: connection refused'
  metadata:
    creationTimestamp: '2025-07-19T06:40:00Z'
    name: kube-apiserver-guard-master-1.180b8521a7d2aa4c
    namespace: openshift-kube-apiserver
    resourceVersion: '8865244'
    uid: 5ebd7b15-6494-46a8-b00d-fe24985836d5
  reason: ProbeError
  source:
    component: kubelet
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-07-19T06:41:24Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: kube-apiserver-master-1
    namespace: openshift-kube-apiserver
    uid: a9fdb048-0b2b-4726-83fa-1dc5ec5fcd18
  kind: Event
  lastTimestamp: '2025-07-19T06:41:24Z'
  message: 'Startup probe failed: HTTP probe failed with statuscode: 500'
  metadata:
    creationTimestamp: '2025-07-19T06:41:24Z'
    name: kube-apiserver-master-1.18a834a501bc0205
    namespace: openshift-kube-apiserver
    resourceVersion: '6188688'
    uid: d1458fbe-2144-4d24-8ab5-9e4db6886d44
  reason: Unhealthy
  source:
    component: kubelet
  type: Warning
kind: List
