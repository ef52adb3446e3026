apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/pipit
    creationTimestamp: '2026-04-04T09:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
    name: pipit
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: pipit-csx7j
      uid: b1de5a3d-64b1-4a08-851d-9914726b2a1f
    resourceVersion: '2948652'
    uid: c9f694ac-46d4-4c16-9b66-a7947c19270b
  spec:
    infraID: pipit-csx7j
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.20.18-multi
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
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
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
