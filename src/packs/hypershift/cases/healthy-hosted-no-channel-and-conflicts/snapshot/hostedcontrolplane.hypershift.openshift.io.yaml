apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: lime
    uid: 60fede33-3170-49e2-8698-ce17bb4c6f5d
    creationTimestamp: '2026-08-24T01:07:41Z'
    namespace: clusters-lime
    labels:
      cluster.x-k8s.io/cluster-name: lime
    annotations:
      hypershift.openshift.io/cluster: clusters/lime
    finalizers:
    - hypershift.openshift.io/finalizer
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lime
      uid: ecb06b5b-a11c-4e0f-b0de-300bf831536f
      controller: true
      blockOwnerDeletion: true
  spec:
    infraID: lime
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
  status:
    ready: true
    initialized: true
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-08-25T05:55:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-25T05:55:41Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-25T05:55:41Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-08-25T05:55:41Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-08-24T01:07:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-24T01:07:41Z'
      reason: AsExpected
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
      reason: AsExpected
    - type: EtcdAvailable
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
      reason: QuorumAvailable
    - type: KubeAPIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
      reason: AsExpected
    - type: ClusterVersionSucceeding
      status: 'True'
      lastTransitionTime: '2026-09-01T01:07:41Z'
      reason: FromClusterVersion
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-01T01:07:41Z'
      reason: AsExpected
    - type: ClusterVersionRetrievedUpdates
      status: 'False'
      lastTransitionTime: '2026-08-24T01:37:41Z'
      reason: NoChannel
      message: The update channel has not been configured.
    - type: ValidAWSKMSConfig
      status: Unknown
      lastTransitionTime: '2026-08-24T01:07:41Z'
      reason: StatusUnknown
      message: AWS KMS is not configured
