apiVersion: v1
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: '2023-08-09T09:38:18Z'
    generation: 1
    name: version-4.11.0-0.okd-2022-07-29-154152-wb5bc
    namespace: openshift-cluster-version
    resourceVersion: '13113718'
    uid: 52e5cc64-f5dc-49bf-afb2-b145d8dfbd66
  spec:
    activeDeadlineSeconds: 120
    backoffLimit: 6
  status:
    active: 1
    startTime: '2023-08-09T09:38:18Z'
kind: List
