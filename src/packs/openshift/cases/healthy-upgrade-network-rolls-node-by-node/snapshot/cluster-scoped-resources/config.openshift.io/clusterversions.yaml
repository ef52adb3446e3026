apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2025-01-02T21:10:00Z'
    generation: 2
    name: version
    resourceVersion: '2043993'
    uid: 80d74678-6022-406d-aeb9-e55d7c1e8b06
  spec:
    channel: stable-4.17
    clusterID: 39228eb1-1dd8-4e1e-b199-ffd146e0a5ef
    desiredUpdate:
      force: false
      image: quay.io/openshift-release-dev/ocp-release@sha256:9efe836606c0dd19bfd2dcd08eca8d4c68964b52a004ee8aaf58b13c2f44b4ad
      version: 4.17.15
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2025-02-11T20:12:00Z'
      message: Payload loaded version="4.17.15" image="quay.io/openshift-release-dev/ocp-release@sha256:9efe836606c0dd19bfd2dcd08eca8d4c68964b52a004ee8aaf58b13c2f44b4ad" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2025-01-02T21:48:00Z'
      message: Done applying 4.17.12
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-01-02T21:48:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2025-02-11T20:12:00Z'
      message: 'Working towards 4.17.15: 731 of 903 done (80% complete), waiting on dns, network'
      status: 'True'
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:9efe836606c0dd19bfd2dcd08eca8d4c68964b52a004ee8aaf58b13c2f44b4ad
      version: 4.17.15
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release@sha256:9efe836606c0dd19bfd2dcd08eca8d4c68964b52a004ee8aaf58b13c2f44b4ad
      startedTime: '2025-02-11T20:12:00Z'
      state: Partial
      verified: true
      version: 4.17.15
    - completionTime: '2025-01-02T21:48:00Z'
      image: quay.io/openshift-release-dev/ocp-release@sha256:87f32d2b601a782e1e35bc05ef7308da37535c9c0c49f1df4205f48776ccdbf2
      startedTime: '2025-01-02T21:10:00Z'
      state: Completed
      verified: false
      version: 4.17.12
    observedGeneration: 2
kind: List
