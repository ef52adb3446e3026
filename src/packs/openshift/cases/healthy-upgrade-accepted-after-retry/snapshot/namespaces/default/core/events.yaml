apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-09-16T19:03:00Z'
  involvedObject:
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    name: version
    uid: 7659b243-ff27-4991-bf3f-86f1e659f7c0
  kind: Event
  lastTimestamp: '2025-09-16T19:03:00Z'
  message: 'Retrieving payload failed version="4.19.10" image="quay.io/openshift-release-dev/ocp-release@sha256:85e0d07cf04e8110d2cc47181be0fb7330ee626f7a34656d4167f9adf06e5090" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
  metadata:
    creationTimestamp: '2025-09-16T19:03:00Z'
    name: version.1890a948aab875a1
    namespace: default
    resourceVersion: '14551792'
    uid: 60269654-bb41-4b49-9669-d0c704d55dfd
  reason: RetrievePayloadFailed
  source:
    component: openshift-cluster-version
  type: Warning
- apiVersion: v1
  count: 1
  firstTimestamp: '2025-09-16T19:06:00Z'
  involvedObject:
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    name: version
    uid: 7659b243-ff27-4991-bf3f-86f1e659f7c0
  kind: Event
  lastTimestamp: '2025-09-16T19:06:00Z'
  message: Payload loaded version="4.19.10"
  metadata:
    creationTimestamp: '2025-09-16T19:06:00Z'
    name: version.18d1b86f12565746
    namespace: default
    resourceVersion: '15505981'
    uid: a660114f-4cdf-4001-84e5-b0fab5ff79bb
  reason: PayloadLoaded
  source:
    component: openshift-cluster-version
  type: Normal
kind: List
