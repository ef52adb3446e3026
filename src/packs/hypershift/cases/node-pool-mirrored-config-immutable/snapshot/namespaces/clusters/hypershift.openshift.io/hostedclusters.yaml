apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-04-04T09:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: pipit
    namespace: clusters
    resourceVersion: '2338722'
    uid: 0d4999a2-e551-4ebe-8a54-846169dce03e
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: pipit-csx7j
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    pullSecret:
      name: pipit-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.20.18-multi
  status:
    conditions:
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: Done applying 4.20.18
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: Cluster version is 4.20.18
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: ''
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: HostedCluster is at expected version
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-04-04T09:20:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-04-04T09:20:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.20.18-multi
        version: 4.20.18
      history:
      - completionTime: '2026-04-04T09:28:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.20.18-multi
        startedTime: '2026-04-04T18:56:00Z'
        state: Completed
        verified: false
        version: 4.20.18
      observedGeneration: 1
kind: List
