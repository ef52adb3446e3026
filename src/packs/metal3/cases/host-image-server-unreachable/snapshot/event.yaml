apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: edge-02.2c57fd9959870289
    uid: 1e651e3c-77ca-4f69-9745-a1c5d84c17d9
    creationTimestamp: '2026-09-07T12:57:41Z'
    namespace: metal3
  involvedObject:
    apiVersion: metal3.io/v1alpha1
    kind: BareMetalHost
    name: edge-02
    namespace: metal3
    uid: 1a8fbebe-b620-46c0-bbc9-7eaf4b02d049
  reason: ProvisioningError
  message: 'Image provisioning failed: Validation of image href http://192.0.2.1:6180/images/bionic.img failed, reason: HTTPConnectionPool(host=''192.0.2.1'', port=6180): Max retries exceeded with url:
    /images/bionic.img (Caused by NewConnectionError(''Failed to establish a new connection: [Errno 111] ECONNREFUSED''))'
  type: Normal
  count: 5
  firstTimestamp: '2026-09-07T12:57:41Z'
  lastTimestamp: '2026-09-07T13:37:41Z'
