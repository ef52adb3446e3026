apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2022-07-01T08:15:00Z'
    generation: 2
    name: version
    resourceVersion: '2343459'
    uid: 63e55531-5115-47d1-9b5b-9bf05dffacda
  spec:
    channel: stable-4
    clusterID: 9ce37814-b916-4e72-9d95-bdb118ecc866
    desiredUpdate:
      force: true
      image: quay.io/openshift/okd@sha256:b434e898b0cbb4f4730ea43d54b9d2188fa038a846933d8647a0a341b7d1efa4
      version: 4.11.0-0.okd-2022-10-28-153352
  status:
    capabilities:
      enabledCapabilities:
      - CSISnapshot
      - Console
      - Insights
      - Storage
      - baremetal
      - marketplace
      - openshift-samples
      knownCapabilities:
      - CSISnapshot
      - Console
      - Insights
      - Storage
      - baremetal
      - marketplace
      - openshift-samples
    conditions:
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2023-04-26T13:05:00Z'
      message: Payload loaded version="4.11.0-0.okd-2022-10-28-153352" image="quay.io/openshift/okd@sha256:b434e898b0cbb4f4730ea43d54b9d2188fa038a846933d8647a0a341b7d1efa4" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2022-07-01T08:53:00Z'
      message: Done applying 4.12.0-0.okd-2023-03-18-084815
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-07-01T08:53:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2023-04-26T13:05:00Z'
      message: 'Working towards 4.11.0-0.okd-2022-10-28-153352: 4 of 810 done (0% complete)'
      status: 'True'
      type: Progressing
    desired:
      image: quay.io/openshift/okd@sha256:b434e898b0cbb4f4730ea43d54b9d2188fa038a846933d8647a0a341b7d1efa4
      version: 4.11.0-0.okd-2022-10-28-153352
    history:
    - completionTime: null
      image: quay.io/openshift/okd@sha256:b434e898b0cbb4f4730ea43d54b9d2188fa038a846933d8647a0a341b7d1efa4
      startedTime: '2023-04-26T13:05:00Z'
      state: Partial
      verified: true
      version: 4.11.0-0.okd-2022-10-28-153352
    - completionTime: '2022-07-01T08:53:00Z'
      image: quay.io/openshift/okd@sha256:edbc93221b02f73058e82651581049a997850036773bd2c579e7654a836918f5
      startedTime: '2022-07-01T08:15:00Z'
      state: Completed
      verified: false
      version: 4.12.0-0.okd-2023-03-18-084815
    observedGeneration: 2
kind: List
