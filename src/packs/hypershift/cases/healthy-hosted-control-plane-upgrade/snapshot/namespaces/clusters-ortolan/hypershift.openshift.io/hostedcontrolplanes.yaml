apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/ortolan
    creationTimestamp: '2025-09-04T17:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
    name: ortolan
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: ortolan-9f7sp
      uid: 7623cb0b-66ff-4ccb-a02f-964e5959be16
    resourceVersion: '9634789'
    uid: 43359429-f806-45a5-a090-2bb9af88e79e
  spec:
    infraID: ortolan-9f7sp
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.14-multi
  status:
    conditions:
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-14T17:18:30Z'
      message: packageserver deployment has 1 unavailable replicas
      reason: UnavailableReplicas
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: Done applying 4.19.9
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2025-10-14T17:13:00Z'
      message: 'Working towards 4.19.14: 512 of 637 done (80% complete), waiting on console, monitoring'
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionProgressing
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.19.14-multi
        version: 4.19.14
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.19.14-multi
        startedTime: '2025-10-14T17:07:00Z'
        state: Partial
        verified: false
        version: 4.19.14
      - completionTime: '2025-09-04T17:28:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        startedTime: '2025-09-05T02:56:00Z'
        state: Completed
        verified: false
        version: 4.19.9
      observedGeneration: 1
kind: List
