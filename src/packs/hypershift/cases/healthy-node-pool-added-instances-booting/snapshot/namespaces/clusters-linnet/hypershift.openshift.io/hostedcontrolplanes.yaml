apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/linnet
    creationTimestamp: '2025-12-06T14:31:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
    name: linnet
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: linnet-j4g9w
      uid: a614cc3f-c919-498c-b8d8-5bdbe16be71d
    resourceVersion: '9819823'
    uid: 5350c569-abc7-485c-85a9-f83b49b0cd2d
  spec:
    infraID: linnet-j4g9w
    platform:
      azure:
        location: westeurope
        resourceGroup: linnet-managed
      type: Azure
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.4-multi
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
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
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
