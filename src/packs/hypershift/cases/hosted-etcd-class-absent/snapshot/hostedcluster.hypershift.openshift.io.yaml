apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    name: fir
    uid: 96708306-28bc-4925-9147-d2c491eba7ca
    creationTimestamp: '2026-08-13T01:35:41Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    infraID: fir
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    pullSecret:
      name: fir-pull
  status:
    version:
      desired:
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
      history:
      - state: Partial
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
        startedTime: '2026-08-13T01:35:41Z'
        completionTime: null
        verified: false
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: KubeconfigWaitingForCreate
      message: Waiting for hosted control plane kubeconfig to be created
    - type: EtcdAvailable
      status: 'False'
      lastTransitionTime: '2026-08-13T01:37:35Z'
      reason: EtcdWaitingForQuorum
      message: Waiting for etcd to reach quorum
    - type: KubeAPIServerAvailable
      status: 'False'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: NotFound
      message: Kube APIServer deployment not found
    - type: ClusterVersionSucceeding
      status: Unknown
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: StatusUnknown
      message: Condition not found in the CVO.
