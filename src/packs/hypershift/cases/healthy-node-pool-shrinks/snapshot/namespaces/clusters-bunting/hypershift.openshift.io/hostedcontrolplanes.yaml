apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/bunting
    creationTimestamp: '2025-10-11T22:05:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
    name: bunting
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: bunting-cc5nq
      uid: 88d7b43d-f2e7-4056-9154-2f7a6763de2a
    resourceVersion: '11348469'
    uid: b169caa3-8baa-4519-95c5-072d19f7d820
  spec:
    infraID: bunting-cc5nq
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.17-multi
  status:
    conditions:
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: Done applying 4.19.17
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: Cluster version is 4.19.17
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.19.17-multi
        version: 4.19.17
      history:
      - completionTime: '2025-10-11T22:13:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.19.17-multi
        startedTime: '2025-10-12T07:41:00Z'
        state: Completed
        verified: false
        version: 4.19.17
      observedGeneration: 1
kind: List
