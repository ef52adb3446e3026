apiVersion: v1
kind: List
items:
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    name: edge-02
    uid: 1a8fbebe-b620-46c0-bbc9-7eaf4b02d049
    creationTimestamp: '2026-09-07T10:20:41Z'
    namespace: metal3
    finalizers:
    - baremetalhost.metal3.io
  spec:
    online: true
    bmc:
      address: ipmi://192.0.2.20
      credentialsName: edge-02-bmc
    image:
      url: http://192.0.2.1:6180/images/bionic.img
  status:
    operationalStatus: error
    errorMessage: 'Image provisioning failed: Validation of image href http://192.0.2.1:6180/images/bionic.img failed, reason: HTTPConnectionPool(host=''192.0.2.1'', port=6180): Max retries exceeded with
      url: /images/bionic.img (Caused by NewConnectionError(''Failed to establish a new connection: [Errno 111] ECONNREFUSED''))'
    errorCount: 5
    poweredOn: true
    provisioning:
      state: provisioning
    lastUpdated: '2026-09-07T12:55:41Z'
    operationHistory:
      provision:
        start: '2026-09-07T12:55:41Z'
        end: null
    errorType: provisioning error
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    name: edge-03
    uid: eb527dad-9932-4e4b-ac46-8171579f560a
    creationTimestamp: '2026-09-07T10:20:41Z'
    namespace: metal3
    finalizers:
    - baremetalhost.metal3.io
  spec:
    online: true
    bmc:
      address: ipmi://192.0.2.22
      credentialsName: edge-03-bmc
  status:
    operationalStatus: OK
    errorMessage: ''
    errorCount: 0
    poweredOn: true
    provisioning:
      state: available
    lastUpdated: '2026-09-07T10:40:41Z'
    operationHistory: {}
