apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    name: birch
    uid: 55607561-d216-4262-8fab-9660bd60c327
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    infraID: birch
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64
    platform:
      type: AWS
    pullSecret:
      name: birch-pull
  status:
    version:
      desired:
        version: 4.18.17
        image: quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64
      history:
      - state: Partial
        version: 4.18.17
        image: quay.io/openshift-release-dev/ocp-release:4.18.17-x86_64
        startedTime: '2026-10-05T11:10:41Z'
        completionTime: null
        verified: false
      - state: Completed
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
        startedTime: '2026-08-26T11:21:41Z'
        completionTime: '2026-09-03T11:21:41Z'
        verified: false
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
    - type: Progressing
      status: 'True'
      lastTransitionTime: '2026-10-05T11:10:41Z'
      reason: AsExpected
      message: HostedCluster is deploying, upgrading, or reconfiguring
