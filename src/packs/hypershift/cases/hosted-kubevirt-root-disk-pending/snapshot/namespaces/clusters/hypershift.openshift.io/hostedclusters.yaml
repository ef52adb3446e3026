---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: vole
    namespace: clusters
    uid: 56820bd9-071f-4894-8e7b-f9b221744c1b
  spec:
    infraID: vole-82kpd
    platform:
      type: KubeVirt
    pullSecret:
      name: vole-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-17T09:00:00Z'
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-03-17T09:00:00Z'
      message: 'Unable to apply 4.19.9: some cluster operators are not available'
      reason: ClusterOperatorsNotAvailable
      status: 'True'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-03-17T09:00:00Z'
      message: Cluster operators console, dns, image-registry, ingress, monitoring are not available
      reason: ClusterOperatorsNotAvailable
      status: 'False'
      type: ClusterVersionSucceeding
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        version: 4.19.9
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        startedTime: '2026-03-17T08:55:00Z'
        state: Partial
        version: 4.19.9
kind: HostedClusterList
