apiVersion: v1
items:
- apiVersion: v1
  count: 8
  firstTimestamp: '2023-08-09T09:38:30Z'
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: version-4.11.0-0.okd-2022-07-29-154152-wb5bc-hpvjz
    namespace: openshift-cluster-version
    uid: a3e5697b-9cff-43e1-8d32-8e421f117d65
  kind: Event
  lastTimestamp: '2023-08-09T09:39:48Z'
  message: Back-off restarting failed container
  metadata:
    creationTimestamp: '2023-08-09T09:38:30Z'
    name: version-4.11.0-0.okd-2022-07-29-154152-wb5bc-hpvjz.18e936eea21c4ad6
    namespace: openshift-cluster-version
    resourceVersion: '12253605'
    uid: c18e8c5d-d70e-4e3a-b1f4-bd80e60a978f
  reason: BackOff
  source:
    component: kubelet
  type: Warning
kind: List
