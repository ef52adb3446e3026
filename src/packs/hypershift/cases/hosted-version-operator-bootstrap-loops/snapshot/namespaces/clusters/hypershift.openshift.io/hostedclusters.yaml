apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-06-25T09:38:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: dunlin
    namespace: clusters
    resourceVersion: '8473752'
    uid: 9fc9ebde-57bb-4340-a631-36395284d600
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: dunlin-xkjmr
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    pullSecret:
      name: dunlin-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.22.1-multi
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: 'Waiting for components to be available: cluster-version-operator'
      reason: ComponentsNotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-06-25T09:44:00Z'
      message: cluster-version-operator deployment has 1 unavailable replicas
      reason: UnavailableReplicas
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: HostedCluster is at expected version
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-06-25T09:38:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-06-25T09:38:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.22.1-multi
        version: 4.22.1
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.22.1-multi
        startedTime: '2026-06-25T09:39:00Z'
        state: Partial
        verified: false
        version: 4.22.1
      observedGeneration: 1
kind: List
