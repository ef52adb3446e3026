apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    name: pine
    uid: 66724199-236e-4785-8470-b022eb3bf0e0
    creationTimestamp: '2026-09-30T14:51:53Z'
    namespace: clusters
    finalizers:
    - hypershift.openshift.io/finalizer
  spec:
    infraID: pine
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
    pullSecret:
      name: pine-pull
  status:
    version:
      desired:
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
      history:
      - state: Partial
        version: 4.18.14
        image: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
        startedTime: '2026-09-30T14:51:53Z'
        completionTime: null
        verified: false
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: KubeconfigWaitingForCreate
      message: Waiting for hosted control plane kubeconfig to be created
    - type: EtcdAvailable
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:59Z'
      reason: EtcdWaitingForQuorum
      message: Waiting for etcd to reach quorum
    - type: KubeAPIServerAvailable
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: NotFound
      message: Kube APIServer deployment not found
    - type: ClusterVersionSucceeding
      status: Unknown
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: StatusUnknown
      message: Condition not found in the CVO.
