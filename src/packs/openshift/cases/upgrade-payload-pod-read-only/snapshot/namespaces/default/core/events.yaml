apiVersion: v1
items:
- apiVersion: v1
  count: 1
  firstTimestamp: '2023-08-09T09:36:00Z'
  involvedObject:
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    name: version
    uid: b247adf1-d78a-4946-b917-b99f51b4c11f
  kind: Event
  lastTimestamp: '2023-08-09T09:36:00Z'
  message: 'Retrieving payload failed version="4.11.0-0.okd-2022-07-29-154152" image="quay.io/openshift/okd@sha256:72f6ccc059df751aa389124dd55147d3df68740b46551812b2bc9109e585a46a" failure=Unable to download and prepare the update: deadline exceeded, reason: "DeadlineExceeded", message: "Job was active longer than specified deadline"'
  metadata:
    creationTimestamp: '2023-08-09T09:36:00Z'
    name: version.183bfeb2067f3f9c
    namespace: default
    resourceVersion: '13518535'
    uid: 34b1d930-9dc2-4337-8999-4f54d38f397f
  reason: RetrievePayloadFailed
  source:
    component: openshift-cluster-version
  type: Warning
kind: List
