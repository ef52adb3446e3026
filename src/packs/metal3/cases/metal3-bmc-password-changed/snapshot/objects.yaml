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
    state: registering
  operationalStatus: error
  errorCount: 9
  errorMessage: 'Failed to get power state for node 67ac. Error: Redfish exception occurred. Error: HTTP GET https://bmc.example/redfish/v1/Systems/1 returned code 401.'
  lastUpdated: '2026-05-12T13:58:00Z'
