apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: birch
    uid: d1fe3fc1-062d-4bf7-b812-460eeda59174
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    labels:
      cluster.x-k8s.io/cluster-name: birch
    annotations:
      hypershift.openshift.io/cluster: clusters/birch
    finalizers:
    - hypershift.openshift.io/finalizer
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: birch
      uid: 4094130f-56e8-4c58-827b-e7d4d79757fc
      controller: true
      blockOwnerDeletion: true
  spec:
    infraID: birch
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64
    platform:
      type: AWS
  status:
    ready: true
    initialized: true
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-08-27T16:09:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-27T16:09:41Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-27T16:09:41Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-08-27T16:09:41Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-08-26T11:21:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
      reason: AsExpected
    - type: EtcdAvailable
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
      reason: QuorumAvailable
    - type: KubeAPIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
      reason: AsExpected
    - type: ClusterVersionSucceeding
      status: 'True'
      lastTransitionTime: '2026-09-03T11:21:41Z'
      reason: FromClusterVersion
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-03T11:21:41Z'
      reason: AsExpected
    - type: Degraded
      status: 'True'
      lastTransitionTime: '2026-10-05T11:20:41Z'
      reason: UnavailableReplicas
      message: openshift-apiserver deployment has 1 unavailable replicas
    - type: ClusterVersionProgressing
      status: 'True'
      lastTransitionTime: '2026-10-05T11:16:41Z'
      reason: FromClusterVersion
      message: 'Working towards 4.18.17: 410 of 640 done (64% complete)'
