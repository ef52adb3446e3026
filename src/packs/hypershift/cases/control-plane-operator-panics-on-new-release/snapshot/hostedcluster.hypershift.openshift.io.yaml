apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    name: yew
    uid: a016398c-059b-4c7f-8a20-64f6ef9c2dfc
    creationTimestamp: '2026-11-12T01:16:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    infraID: yew
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    pullSecret:
      name: yew-pull
  status:
    version:
      desired:
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
      history:
      - state: Partial
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
        startedTime: '2026-11-12T01:16:41Z'
        completionTime: null
        verified: false
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-11-12T01:17:57Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-11-12T01:17:57Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-11-12T01:17:57Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: AsExpected
    - type: ClusterVersionSucceeding
      status: Unknown
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: StatusUnknown
      message: Condition not found in the CVO.
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: WaitingForAvailable
      message: Waiting for hosted control plane to be healthy
    - type: EtcdAvailable
      status: Unknown
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: StatusUnknown
    - type: KubeAPIServerAvailable
      status: Unknown
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: StatusUnknown
    - type: InfrastructureReady
      status: Unknown
      lastTransitionTime: '2026-11-12T01:16:41Z'
      reason: StatusUnknown
