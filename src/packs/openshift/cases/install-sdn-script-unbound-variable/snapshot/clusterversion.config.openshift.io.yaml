apiVersion: v1
kind: List
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    name: version
    uid: 18ea5700-a1bc-4f13-af78-b7c466198c52
    creationTimestamp: '2026-11-16T21:31:41Z'
  spec:
    clusterID: 045b81cb-fa94-7847-3062-a295b494a615
  status:
    desired:
      version: 4.13.0-0.okd-scos-2023-10-19-111256
      image: quay.io/openshift-release-dev/ocp-release:4.13.0-0.okd-scos-2023-10-19-111256-x86_64
    history:
    - state: Partial
      version: 4.13.0-0.okd-scos-2023-10-19-111256
      image: quay.io/openshift-release-dev/ocp-release:4.13.0-0.okd-scos-2023-10-19-111256-x86_64
      startedTime: '2026-11-16T21:31:41Z'
      completionTime: null
      verified: false
    conditions:
    - type: ReleaseAccepted
      status: 'True'
      lastTransitionTime: '2026-11-16T21:31:41Z'
      reason: PayloadLoaded
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-16T21:31:41Z'
    - type: Failing
      status: 'True'
      lastTransitionTime: '2026-11-16T21:46:41Z'
      reason: ClusterOperatorsNotAvailable
      message: Cluster operators etcd, kube-apiserver, network are not available
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-11-16T21:31:41Z'
      reason: ClusterOperatorsNotAvailable
      message: 'Unable to apply 4.13.0-0.okd-scos-2023-10-19-111256: some cluster operators are not available'
