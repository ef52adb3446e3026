apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    name: teak
    uid: cacb911d-d2aa-4967-ab5f-e97e56417beb
    creationTimestamp: '2026-08-22T20:00:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    infraID: teak
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    pullSecret:
      name: teak-pull
  status:
    version:
      desired:
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
      history:
      - state: Completed
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
        startedTime: '2026-08-22T20:00:41Z'
        completionTime: '2026-08-30T20:00:41Z'
        verified: false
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
