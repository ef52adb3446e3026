apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 2
    name: version
    resourceVersion: '8958822'
    uid: 1853cdbe-35d3-4eac-9005-107141851d50
  spec:
    channel: stable-4
    clusterID: c3fe830a-ff39-4069-b178-177a7e8a2425
    desiredUpdate:
      force: false
      image: quay.io/openshift/okd@sha256:31e6116e59776e43f0a2966970da829113fb7b0d140ade616952223b7c7f9adc
      version: 4.6.0-0.okd-2021-01-17-185703
  status:
    conditions:
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2021-01-21T12:30:00Z'
      message: Payload loaded version="4.6.0-0.okd-2021-01-17-185703" image="quay.io/openshift/okd@sha256:31e6116e59776e43f0a2966970da829113fb7b0d140ade616952223b7c7f9adc" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2020-10-23T17:08:00Z'
      message: Done applying 4.6.0-0.okd-2020-12-12-135354
      status: 'True'
      type: Available
    - lastTransitionTime: '2021-01-21T14:20:00Z'
      message: Cluster operator machine-config is degraded
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2021-01-21T12:30:00Z'
      message: 'Unable to apply 4.6.0-0.okd-2021-01-17-185703: the cluster operator machine-config is degraded'
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Progressing
    desired:
      image: quay.io/openshift/okd@sha256:31e6116e59776e43f0a2966970da829113fb7b0d140ade616952223b7c7f9adc
      version: 4.6.0-0.okd-2021-01-17-185703
    history:
    - completionTime: null
      image: quay.io/openshift/okd@sha256:31e6116e59776e43f0a2966970da829113fb7b0d140ade616952223b7c7f9adc
      startedTime: '2021-01-21T12:30:00Z'
      state: Partial
      verified: true
      version: 4.6.0-0.okd-2021-01-17-185703
    - completionTime: '2020-10-23T17:08:00Z'
      image: quay.io/openshift/okd@sha256:0dd090394f70d2aa613237088f5fa29a5f0edc6b2e26aa4e43949f4e111354d4
      startedTime: '2020-10-23T16:30:00Z'
      state: Completed
      verified: false
      version: 4.6.0-0.okd-2020-12-12-135354
    observedGeneration: 2
kind: List
