---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 783a7eb6-f0b8-4234-bf8f-80fe1659693e
  spec:
    channel: stable-4.18
    clusterID: 44b479c3-e55d-48ac-81cb-09942bfffa76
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
    - lastTransitionTime: '2026-03-17T07:00:00Z'
      message: 'Working towards 4.18.14: 748 of 903 done (82% complete), waiting on network'
      reason: ClusterOperatorUpdating
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-17T07:00:00Z'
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
      startedTime: '2026-03-17T07:00:00Z'
      state: Partial
      version: 4.18.14
    - completionTime: '2026-02-05T11:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-02-05T10:20:00Z'
      state: Completed
      version: 4.18.12
    observedGeneration: 1
kind: ClusterVersionList
