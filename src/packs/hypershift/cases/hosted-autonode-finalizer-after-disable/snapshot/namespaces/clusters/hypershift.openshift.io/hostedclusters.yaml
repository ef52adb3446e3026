apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-23T13:45:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-05-02T06:45:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: serin
    namespace: clusters
    resourceVersion: '4042689'
    uid: b5eb11bf-1681-4138-b09b-983b0f950e21
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: serin-gjpmx
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    pullSecret:
      name: serin-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.21.8-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Done applying 4.21.8
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Cluster version is 4.21.8
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: ''
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: HostedCluster is at expected version
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-23T13:45:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-03-23T13:45:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-05-02T06:56:00Z'
      message: All guest resources destroyed
      reason: AsExpected
      status: 'True'
      type: CloudResourcesDestroyed
    - lastTransitionTime: '2026-05-01T22:45:00Z'
      message: AutoNode is not configured
      reason: AutoNodeNotConfigured
      status: 'False'
      type: AutoNodeEnabled
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.21.8-multi
        version: 4.21.8
      history:
      - completionTime: '2026-03-23T13:53:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.21.8-multi
        startedTime: '2026-03-23T23:21:00Z'
        state: Completed
        verified: false
        version: 4.21.8
      observedGeneration: 1
kind: List
