apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    name: alder
    uid: 0f543412-1733-4791-8ae1-f59b49cae78c
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
    deletionTimestamp: '2026-10-04T06:10:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    infraID: alder
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    pullSecret:
      name: alder-pull
  status:
    version:
      desired:
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
      history:
      - state: Completed
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
        startedTime: '2026-08-25T06:14:41Z'
        completionTime: '2026-09-02T06:14:41Z'
        verified: false
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-08-26T11:02:41Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-26T11:02:41Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-26T11:02:41Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-08-26T11:02:41Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-08-25T06:14:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-25T06:14:41Z'
      reason: AsExpected
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
      reason: AsExpected
    - type: EtcdAvailable
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
      reason: QuorumAvailable
    - type: KubeAPIServerAvailable
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
      reason: AsExpected
    - type: ClusterVersionSucceeding
      status: 'True'
      lastTransitionTime: '2026-09-02T06:14:41Z'
      reason: FromClusterVersion
    - type: Progressing
      status: 'False'
      lastTransitionTime: '2026-09-02T06:14:41Z'
      reason: AsExpected
