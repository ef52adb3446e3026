apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2025-09-04T17:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: ortolan
    namespace: clusters
    resourceVersion: '8907445'
    uid: 16e438e5-b0d9-4479-b581-02e3d9542c8a
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: ortolan-9f7sp
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    pullSecret:
      name: ortolan-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.14-multi
  status:
    conditions:
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-14T17:18:30Z'
      message: packageserver deployment has 1 unavailable replicas
      reason: UnavailableReplicas
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: Done applying 4.19.9
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2025-10-14T17:13:00Z'
      message: 'Working towards 4.19.14: 512 of 637 done (80% complete), waiting on console, monitoring'
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2025-10-14T17:07:00Z'
      message: HostedCluster is deploying, upgrading, or reconfiguring
      reason: AsExpected
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2025-09-04T17:20:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2025-09-04T17:20:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2025-10-14T17:13:00Z'
      message: An update is already in progress and the details are in the Progressing condition
      reason: UpdateInProgress
      status: 'False'
      type: ClusterVersionUpgradeable
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.19.14-multi
        version: 4.19.14
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.19.14-multi
        startedTime: '2025-10-14T17:07:00Z'
        state: Partial
        verified: false
        version: 4.19.14
      - completionTime: '2025-09-04T17:28:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        startedTime: '2025-09-05T02:56:00Z'
        state: Completed
        verified: false
        version: 4.19.9
      observedGeneration: 1
kind: List
