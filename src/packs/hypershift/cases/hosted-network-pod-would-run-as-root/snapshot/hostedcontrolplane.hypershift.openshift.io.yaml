apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: oak
    uid: a3a06007-f9b9-480b-b185-8a577db79a3c
    creationTimestamp: '2026-11-14T11:14:41Z'
    namespace: clusters-oak
    labels:
      cluster.x-k8s.io/cluster-name: oak
    annotations:
      hypershift.openshift.io/cluster: clusters/oak
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    infraID: oak
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: Azure
  status:
    ready: true
    initialized: true
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-11-14T11:16:26Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-11-14T11:16:26Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-11-14T11:16:26Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-11-14T11:16:26Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-11-14T11:14:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-11-14T11:14:41Z'
      reason: AsExpected
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-11-14T11:26:17Z'
      reason: AsExpected
    - type: EtcdAvailable
      status: 'True'
      lastTransitionTime: '2026-11-14T11:26:17Z'
      reason: QuorumAvailable
    - type: KubeAPIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-11-14T11:26:17Z'
      reason: AsExpected
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-11-14T11:26:17Z'
      reason: AsExpected
    - type: ClusterVersionSucceeding
      status: 'False'
      lastTransitionTime: '2026-11-14T11:47:41Z'
      reason: ClusterOperatorNotAvailable
      message: Cluster operator network is not available
