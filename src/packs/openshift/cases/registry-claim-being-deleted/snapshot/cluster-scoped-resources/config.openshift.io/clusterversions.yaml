---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 1add99e7-9044-4415-be9c-f21acfeafd75
  spec:
    channel: stable-4.18
    clusterID: 0e48502b-a955-4675-ab6e-81fe190436a6
    desiredUpdate:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      version: 4.18.14
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Done applying 4.18.12
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-03-16T19:20:00Z'
      message: 'Working towards 4.18.14: 710 of 903 done (78% complete), waiting on image-registry'
      reason: ClusterOperatorUpdating
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-16T19:20:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Unable to retrieve available updates: Get "https://updates.corp.example/graph": dial tcp 198.51.100.9:443: i/o timeout'
      reason: RemoteFailed
      status: 'False'
      type: RetrievedUpdates
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      version: 4.18.14
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      startedTime: '2026-03-16T19:20:00Z'
      state: Partial
      version: 4.18.14
    - completionTime: '2026-02-05T11:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-02-05T10:20:00Z'
      state: Completed
      version: 4.18.12
    observedGeneration: 1
kind: ClusterVersionList
