apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2023-07-23T14:20:00Z'
    generation: 2
    name: version
    resourceVersion: '15352773'
    uid: 635bffb2-15e0-4a1a-801c-321fe4df59d9
  spec:
    channel: stable-4
    clusterID: 25823f5a-4340-4f76-8e44-e415ac1a497e
    desiredUpdate:
      force: false
      image: quay.io/openshift/okd@sha256:f16803ebf6db55e83b61aed2a67ff8ed02758f9c819c094d860fece2a5495d5a
      version: 4.19.0-okd-scos.1
  status:
    conditions:
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2025-06-02T10:00:00Z'
      message: Payload loaded version="4.19.0-okd-scos.1" image="quay.io/openshift/okd@sha256:f16803ebf6db55e83b61aed2a67ff8ed02758f9c819c094d860fece2a5495d5a" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2023-07-23T14:58:00Z'
      message: Done applying 4.18.0-okd-scos.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-02T10:55:00Z'
      message: 'Could not update customresourcedefinition "consoleplugins.console.openshift.io" (595 of 917): the object is invalid, possibly due to local cluster configuration'
      reason: UpdatePayloadResourceInvalid
      status: 'True'
      type: Failing
    - lastTransitionTime: '2025-06-02T10:00:00Z'
      message: 'Unable to apply 4.19.0-okd-scos.1: some cluster configuration is invalid'
      reason: UpdatePayloadResourceInvalid
      status: 'True'
      type: Progressing
    desired:
      image: quay.io/openshift/okd@sha256:f16803ebf6db55e83b61aed2a67ff8ed02758f9c819c094d860fece2a5495d5a
      version: 4.19.0-okd-scos.1
    history:
    - completionTime: null
      image: quay.io/openshift/okd@sha256:f16803ebf6db55e83b61aed2a67ff8ed02758f9c819c094d860fece2a5495d5a
      startedTime: '2025-06-02T10:00:00Z'
      state: Partial
      verified: true
      version: 4.19.0-okd-scos.1
    - completionTime: '2023-07-23T14:58:00Z'
      image: quay.io/openshift/okd@sha256:1b61f92cfb6c804c537c7db53be626b14378fd3fdc88ebc17c94e36a7421ae9b
      startedTime: '2023-07-23T14:20:00Z'
      state: Completed
      verified: false
      version: 4.18.0-okd-scos.9
    observedGeneration: 2
kind: List
