apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-06-13T11:00:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: marten
    namespace: clusters
    resourceVersion: '7499617'
    uid: 496e03ef-e3eb-421a-aadc-4540e6356191
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: marten-s5d7q
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    pullSecret:
      name: marten-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.21.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: Done applying 4.21.9
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: Cluster version is 4.21.9
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: ''
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: HostedCluster is at expected version
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-06-22T01:00:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-06-22T01:00:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.21.9-multi
        version: 4.21.9
      history:
      - completionTime: '2026-06-22T01:08:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.21.9-multi
        startedTime: '2026-06-22T01:06:00Z'
        state: Completed
        verified: false
        version: 4.21.9
      observedGeneration: 1
kind: List
