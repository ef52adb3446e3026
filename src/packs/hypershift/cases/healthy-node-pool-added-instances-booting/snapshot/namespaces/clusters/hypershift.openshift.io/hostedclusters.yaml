apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2025-12-06T14:31:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: linnet
    namespace: clusters
    resourceVersion: '10571942'
    uid: e68e5e0d-3eba-4f61-9134-09b693d8aedc
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: linnet-j4g9w
    platform:
      azure:
        location: westeurope
        resourceGroup: linnet-managed
      type: Azure
    pullSecret:
      name: linnet-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.20.4-multi
  status:
    conditions:
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: Done applying 4.20.4
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: Cluster version is 4.20.4
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: ''
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: HostedCluster is at expected version
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-12-06T14:31:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2025-12-06T14:39:00Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2025-12-06T14:31:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.20.4-multi
        version: 4.20.4
      history:
      - completionTime: '2025-12-06T14:39:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.20.4-multi
        startedTime: '2025-12-06T15:14:12Z'
        state: Completed
        verified: false
        version: 4.20.4
      observedGeneration: 1
kind: List
