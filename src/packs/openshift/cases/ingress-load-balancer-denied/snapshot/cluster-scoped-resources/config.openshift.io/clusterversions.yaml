---
apiVersion: config.openshift.io/v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-17T09:05:00Z'
    generation: 1
    name: version
    uid: ea8118bb-b6b5-4117-881b-5ca7285703bb
  spec:
    channel: stable-4.18
    clusterID: 8b52b129-7792-4cf1-b2f9-c1f6b16fe25f
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:40:00Z'
      message: Cluster operators authentication, console, ingress are not available
      reason: ClusterOperatorsNotAvailable
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      message: 'Unable to apply 4.18.12: some cluster operators are not available'
      reason: ClusterOperatorsNotAvailable
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Unable to retrieve available updates: Get "https://updates.corp.example/graph": dial tcp 198.51.100.9:443: i/o timeout'
      reason: RemoteFailed
      status: 'False'
      type: RetrievedUpdates
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      version: 4.18.12
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-03-17T09:05:00Z'
      state: Partial
      version: 4.18.12
    observedGeneration: 1
kind: ClusterVersionList
