apiVersion: v1
kind: List
items:
- apiVersion: batch/v1
  kind: Job
  metadata:
    name: 189f40034be7a199f1fa9891668ee3ab6049f82d38c68be70f596eab2e1857b
    uid: a3480608-1cc7-4715-9531-187ef309566f
    creationTimestamp: '2026-10-12T18:02:53Z'
    namespace: openshift-marketplace
  spec:
    backoffLimit: 3
    activeDeadlineSeconds: 600
  status:
    active: 1
    startTime: '2026-10-12T18:02:53Z'
