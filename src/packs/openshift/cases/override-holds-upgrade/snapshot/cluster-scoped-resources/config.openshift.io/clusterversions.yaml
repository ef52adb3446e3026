---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 0fc6a988-6fa7-4be7-94a5-9641d9019e5d
  spec:
    channel: stable-4.18
    clusterID: 5e9147de-3250-4219-a9a6-c7f761ef0278
    desiredUpdate:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      version: 4.18.14
    overrides:
    - group: apps
      kind: Deployment
      name: network-operator
      namespace: openshift-network-operator
      unmanaged: true
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Done applying 4.18.12
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-03-17T04:50:00Z'
      message: 'Working towards 4.18.14: 748 of 903 done (82% complete), waiting on network'
      reason: ClusterOperatorUpdating
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-17T04:50:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Unable to retrieve available updates: Get "https://updates.corp.example/graph": dial tcp 198.51.100.9:443: i/o timeout'
      reason: RemoteFailed
      status: 'False'
      type: RetrievedUpdates
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      message: Disabling ownership via cluster version overrides prevents upgrades. Please remove overrides before continuing.
      reason: ClusterVersionOverridesSet
      status: 'False'
      type: Upgradeable
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      version: 4.18.14
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-multi
      startedTime: '2026-03-17T04:50:00Z'
      state: Partial
      version: 4.18.14
    - completionTime: '2026-02-05T11:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-02-05T10:20:00Z'
      state: Completed
      version: 4.18.12
    observedGeneration: 1
kind: ClusterVersionList
