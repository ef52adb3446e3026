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
    state: provisioning
  operationalStatus: OK
  errorCount: 0
  errorMessage: ''
  lastUpdated: '2026-05-12T13:35:00Z'
  operationHistory:
    provision:
      start: '2026-05-12T13:35:00Z'
