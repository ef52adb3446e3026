apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata:
    name: install-q8m4z
    uid: 2bc9469b-bdb3-4126-a5bf-07aa7ef5bccc
    creationTimestamp: '2026-08-26T09:20:41Z'
    namespace: openshift-operators
    ownerReferences:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      name: datahub
      uid: c19a2f05-43bf-448c-87a6-cbb5629afdcb
  spec:
    approval: Automatic
    approved: true
    clusterServiceVersionNames:
    - datahub.v1.0.9
  status:
    phase: Complete
    conditions:
    - type: Installed
      status: 'True'
      lastTransitionTime: '2026-08-26T09:21:41Z'
