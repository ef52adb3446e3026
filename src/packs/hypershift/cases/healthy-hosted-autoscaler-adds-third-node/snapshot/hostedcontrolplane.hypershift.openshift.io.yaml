apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: teak
    uid: d0ac3631-0149-41c3-a300-bac272a41627
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters-teak
    labels:
      cluster.x-k8s.io/cluster-name: teak
    annotations:
      hypershift.openshift.io/cluster: clusters/teak
    finalizers:
    - hypershift.openshift.io/finalizer
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: teak
      uid: ede9a0dc-0a2b-4229-891c-793a6c644c51
      controller: true
      blockOwnerDeletion: true
  spec:
    infraID: teak
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
  status:
    ready: true
    initialized: true
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-08-24T00:48:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-24T00:48:41Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-24T00:48:41Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-08-24T00:48:41Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-08-22T20:00:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-22T20:00:41Z'
      reason: AsExpected
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
      reason: AsExpected
    - type: EtcdAvailable
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
      reason: QuorumAvailable
    - type: KubeAPIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
      reason: AsExpected
    - type: ClusterVersionSucceeding
      status: 'True'
      lastTransitionTime: '2026-08-30T20:00:41Z'
      reason: FromClusterVersion
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-08-30T20:00:41Z'
      reason: AsExpected
