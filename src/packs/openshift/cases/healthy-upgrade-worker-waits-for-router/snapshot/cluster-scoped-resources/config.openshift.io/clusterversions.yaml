apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2025-02-27T03:25:00Z'
    generation: 2
    name: version
    resourceVersion: '11648421'
    uid: 757e0d63-65a3-4b71-a184-4d2e3eb36a10
  spec:
    channel: stable-4.18
    clusterID: bdf8a06d-af9a-457a-b650-af8ca60239c0
    desiredUpdate:
      force: false
      image: quay.io/openshift-release-dev/ocp-release@sha256:1fa76be7bb43e4e8110a7307a9b2a39dbb15c16bbcab851bdd2fd1d8dace2efe
      version: 4.18.6
  status:
    conditions:
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2025-04-08T01:57:00Z'
      message: Payload loaded version="4.18.6" image="quay.io/openshift-release-dev/ocp-release@sha256:1fa76be7bb43e4e8110a7307a9b2a39dbb15c16bbcab851bdd2fd1d8dace2efe" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2025-02-27T04:03:00Z'
      message: Done applying 4.17.20
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-02-27T04:03:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2025-04-08T01:57:00Z'
      message: 'Working towards 4.18.6: 772 of 906 done (85% complete), waiting on machine-config'
      status: 'True'
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:1fa76be7bb43e4e8110a7307a9b2a39dbb15c16bbcab851bdd2fd1d8dace2efe
      version: 4.18.6
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release@sha256:1fa76be7bb43e4e8110a7307a9b2a39dbb15c16bbcab851bdd2fd1d8dace2efe
      startedTime: '2025-04-08T01:57:00Z'
      state: Partial
      verified: true
      version: 4.18.6
    - completionTime: '2025-02-27T04:03:00Z'
      image: quay.io/openshift-release-dev/ocp-release@sha256:6db70935464a6f68c0b21940e155575ac6cac72ed459030ab87b819c46b783b8
      startedTime: '2025-02-27T03:25:00Z'
      state: Completed
      verified: false
      version: 4.17.20
    observedGeneration: 2
kind: List
