---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: 22d0181b-791e-445a-9fab-43188075875a
  spec:
    channel: stable-4.18
    clusterID: 4b74dead-a161-411d-84af-fe241f6eb0d6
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
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      message: 'Working towards 4.18.14: 790 of 903 done (87% complete), waiting on machine-config'
      reason: ClusterOperatorUpdating
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-17T08:55:00Z'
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
      startedTime: '2026-03-17T08:55:00Z'
      state: Partial
      version: 4.18.14
    - completionTime: '2026-02-05T11:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-02-05T10:20:00Z'
      state: Completed
      version: 4.18.12
    observedGeneration: 1
kind: ClusterVersionList
