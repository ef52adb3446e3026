apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 2
    name: version
    resourceVersion: '4243801'
    uid: e7d86c75-94cd-4326-8fc8-fe7c4dab4063
  spec:
    channel: stable-4.18
    clusterID: ecb859fa-6746-4650-a84b-b5209fdfbe88
  status:
    conditions:
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      status: 'True'
      type: RetrievedUpdates
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      message: Payload loaded version="4.18.14" image="quay.io/openshift-release-dev/ocp-release@sha256:9e252ebab57dfced416fdabe6142a9ff50c6b9b834f869b3e6cdf18efe74dd38" architecture="amd64"
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2025-06-09T07:20:00Z'
      message: Done applying 4.18.14
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-06-09T07:20:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2025-06-09T07:20:00Z'
      message: Cluster version is 4.18.14
      status: 'False'
      type: Progressing
    desired:
      image: quay.io/openshift-release-dev/ocp-release@sha256:9e252ebab57dfced416fdabe6142a9ff50c6b9b834f869b3e6cdf18efe74dd38
      version: 4.18.14
    history:
    - completionTime: '2025-06-09T07:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release@sha256:9e252ebab57dfced416fdabe6142a9ff50c6b9b834f869b3e6cdf18efe74dd38
      startedTime: '2025-06-09T06:42:00Z'
      state: Completed
      verified: false
      version: 4.18.14
    observedGeneration: 2
kind: List
