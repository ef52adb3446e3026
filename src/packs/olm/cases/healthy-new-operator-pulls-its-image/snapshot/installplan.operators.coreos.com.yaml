apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata:
    name: install-q8m4z
    uid: 5a6240a1-efc0-493f-82e3-3ca112e07275
    creationTimestamp: '2026-10-13T23:09:11Z'
    namespace: backup
    ownerReferences:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      name: backup
      uid: 4d9863d3-916b-4a79-8862-72f52343e378
  spec:
    approval: Automatic
    approved: true
    clusterServiceVersionNames:
    - backup.v1.4.2
  status:
    phase: Complete
    conditions:
    - type: Installed
      status: 'True'
      lastTransitionTime: '2026-10-13T23:09:35Z'
