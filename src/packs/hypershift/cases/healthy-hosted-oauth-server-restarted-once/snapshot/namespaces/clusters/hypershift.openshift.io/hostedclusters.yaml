apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-07-06T08:09:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: wryneck
    namespace: clusters
    resourceVersion: '7751833'
    uid: 888164e1-4a77-4557-bebc-f03c9e3cc358
  spec:
    controllerAvailabilityPolicy: SingleReplica
    infraID: wryneck-bmj2z
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    pullSecret:
      name: wryneck-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.21.12-multi
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:12Z'
      message: 'Waiting for components to be available: openshift-oauth-apiserver, oauth-openshift'
      reason: ComponentsNotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-07-06T08:10:00Z'
      message: openshift-oauth-apiserver deployment has 1 unavailable replicas
      reason: UnavailableReplicas
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      message: HostedCluster is at expected version
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-07-06T08:09:00Z'
      message: Configuration passes validation
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      message: Ignition server deployment is available
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-07-06T08:10:30Z'
      message: Reconciliation completed successfully
      reason: ReconciliatonSucceeded
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-07-06T08:09:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-07-06T08:09:12Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.21.12-multi
        version: 4.21.12
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.21.12-multi
        startedTime: '2026-07-06T08:09:12Z'
        state: Partial
        verified: false
        version: 4.21.12
      observedGeneration: 1
kind: List
