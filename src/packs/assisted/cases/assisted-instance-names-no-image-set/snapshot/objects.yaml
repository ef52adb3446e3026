apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata:
  name: site
  namespace: site
  uid: clusterinstance-site
  creationTimestamp: '2026-05-12T13:00:00Z'
spec:
  clusterName: site
status:
  conditions:
  - type: ClusterInstanceValidated
    status: 'False'
    lastTransitionTime: '2026-05-12T13:00:00Z'
    reason: Failed
    message: 'Validation failed: encountered error validating ClusterImageSetNameRef: img4.18, err: ClusterImageSet.hive.openshift.io "img4.18" not found'
