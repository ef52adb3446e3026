apiVersion: v1
kind: List
items:
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    name: r2-07
    uid: de2a46c9-8725-4aed-86f0-360ecdbb6b01
    creationTimestamp: '2026-09-16T02:20:41Z'
    namespace: metal3
    finalizers:
    - baremetalhost.metal3.io
  spec:
    online: true
    bmc:
      address: ipmi://192.0.2.20
      credentialsName: r2-07-bmc
    automatedCleaningMode: metadata
  status:
    operationalStatus: OK
    errorMessage: ''
    errorCount: 0
    poweredOn: true
    provisioning:
      state: deprovisioning
    lastUpdated: '2026-10-26T02:11:41Z'
    operationHistory:
      deprovision:
        start: '2026-10-26T02:11:41Z'
        end: null
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    name: r2-08
    uid: 88b8d74a-d616-41e2-9062-2a63979af064
    creationTimestamp: '2026-09-16T02:20:41Z'
    namespace: metal3
    finalizers:
    - baremetalhost.metal3.io
  spec:
    online: true
    bmc:
      address: ipmi://192.0.2.22
      credentialsName: r2-08-bmc
  status:
    operationalStatus: OK
    errorMessage: ''
    errorCount: 0
    poweredOn: true
    provisioning:
      state: provisioned
    lastUpdated: '2026-09-20T02:20:41Z'
    operationHistory: {}
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    name: r2-09
    uid: c39ce37a-3c5a-4782-868a-d4d7e5edfd88
    creationTimestamp: '2026-09-16T02:20:41Z'
    namespace: metal3
    finalizers:
    - baremetalhost.metal3.io
  spec:
    online: false
    bmc:
      address: ipmi://192.0.2.23
      credentialsName: r2-09-bmc
  status:
    operationalStatus: OK
    errorMessage: ''
    errorCount: 0
    poweredOn: false
    provisioning:
      state: available
    lastUpdated: '2026-09-20T02:20:41Z'
    operationHistory: {}
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    name: r2-10
    uid: 5d3431f1-653c-4731-a2c6-cc4dd5a78b84
    creationTimestamp: '2026-09-16T02:20:41Z'
    namespace: metal3
    finalizers:
    - baremetalhost.metal3.io
    annotations:
      baremetalhost.metal3.io/detached: ''
  spec:
    online: true
    bmc:
      address: ipmi://192.0.2.24
      credentialsName: r2-10-bmc
  status:
    operationalStatus: detached
    errorMessage: ''
    errorCount: 0
    poweredOn: true
    provisioning:
      state: provisioned
    lastUpdated: '2026-09-20T02:20:41Z'
    operationHistory: {}
