apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/marten
    creationTimestamp: '2026-06-13T11:00:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
    name: marten
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: marten-s5d7q
      uid: 30d64867-fcac-4fc0-8843-9a1569890696
    resourceVersion: '16149091'
    uid: d17c335d-6f9f-4b84-89dd-32fb287bce9d
  spec:
    infraID: marten-s5d7q
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.21.9-multi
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
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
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
