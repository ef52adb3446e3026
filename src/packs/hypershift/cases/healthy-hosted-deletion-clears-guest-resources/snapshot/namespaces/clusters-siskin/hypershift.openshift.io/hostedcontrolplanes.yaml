apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/siskin
    creationTimestamp: '2025-12-18T10:40:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-01-27T10:37:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: siskin-7x6l4
    name: siskin
    namespace: clusters-siskin
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: siskin-7x6l4
      uid: 0104379b-04e1-4bb1-bd04-733366ff49a6
    resourceVersion: '531370'
    uid: 792b9c1d-d8b6-45ec-b806-6d3462c138e4
  spec:
    infraID: siskin-7x6l4
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.8-multi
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
    - lastTransitionTime: '2026-01-27T10:37:12Z'
      message: 'Remaining resources: image-registry,loadbalancers'
      reason: RemainingResources
      status: 'False'
      type: CloudResourcesDestroyed
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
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
