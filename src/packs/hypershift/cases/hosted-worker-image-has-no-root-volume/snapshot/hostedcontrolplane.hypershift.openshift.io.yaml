apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: larch
    uid: 6958fb0f-aa37-48c5-a757-4488a1daf6d9
    creationTimestamp: '2026-11-15T16:39:41Z'
    namespace: clusters-larch
    labels:
      cluster.x-k8s.io/cluster-name: larch
    annotations:
      hypershift.openshift.io/cluster: clusters/larch
    finalizers:
    - hypershift.openshift.io/finalizer
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: larch
      uid: 069a27d5-613c-4b40-84de-915da1fa5270
      controller: true
      blockOwnerDeletion: true
  spec:
    infraID: larch
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
  status:
    ready: true
    initialized: true
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-11-15T16:40:53Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-11-15T16:40:53Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-11-15T16:40:53Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-11-15T16:40:53Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-11-15T16:39:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-11-15T16:39:41Z'
      reason: AsExpected
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-11-15T16:47:41Z'
      reason: AsExpected
    - type: EtcdAvailable
      status: 'True'
      lastTransitionTime: '2026-11-15T16:47:41Z'
      reason: QuorumAvailable
    - type: KubeAPIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-11-15T16:47:41Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-11-15T16:47:41Z'
      reason: AsExpected
    - type: ClusterVersionSucceeding
      status: 'False'
      lastTransitionTime: '2026-11-15T16:57:41Z'
      reason: ClusterOperatorsNotAvailable
      message: Cluster operators console, dns, ingress, monitoring are not available
