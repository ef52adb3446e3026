apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2025-12-18T10:40:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-01-27T10:31:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: siskin
    namespace: clusters
    resourceVersion: '3159322'
    uid: 3b36e18e-8edc-4370-903a-67dd05390972
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: siskin-7x6l4
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    pullSecret:
      name: siskin-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.20.8-multi
  status:
    conditions:
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-12-18T11:00:00Z'
      message: Done applying 4.20.8
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: Cluster version is 4.20.8
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-01-27T10:38:00Z'
      message: Cluster operators console, dns, image-registry, ingress are not available
      reason: ClusterOperatorsNotAvailable
      status: 'False'
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: HostedCluster is at expected version
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2025-12-18T10:40:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2025-12-18T10:48:00Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2025-12-18T10:40:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-01-27T10:37:12Z'
      message: 'Remaining resources: image-registry,loadbalancers'
      reason: RemainingResources
      status: 'False'
      type: CloudResourcesDestroyed
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.20.8-multi
        version: 4.20.8
      history:
      - completionTime: '2025-12-18T10:48:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.20.8-multi
        startedTime: '2025-12-18T20:16:00Z'
        state: Completed
        verified: false
        version: 4.20.8
      observedGeneration: 1
kind: List
