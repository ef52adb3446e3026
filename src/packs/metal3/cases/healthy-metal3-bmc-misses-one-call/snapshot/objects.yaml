apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: u12
  namespace: rack
  uid: baremetalhost-u12
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  online: true
status:
  provisioning:
    state: provisioned
  operationalStatus: error
  errorCount: 1
  errorMessage: 'Failed to get power state for node 67ac: timed out'
  lastUpdated: '2026-05-12T13:58:00Z'
