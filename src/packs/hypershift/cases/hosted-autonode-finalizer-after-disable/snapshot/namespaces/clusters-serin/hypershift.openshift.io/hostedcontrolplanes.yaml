apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/serin
    creationTimestamp: '2026-03-23T13:45:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-05-02T06:53:00Z'
    finalizers:
    - hypershift.openshift.io/karpenter-finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: serin-gjpmx
    name: serin
    namespace: clusters-serin
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: serin-gjpmx
      uid: e9eecc4b-a9b4-46b6-bbfb-cff09d80c9de
    resourceVersion: '2297839'
    uid: f09a6b38-4044-4e6f-a17c-d87fe576b798
  spec:
    infraID: serin-gjpmx
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.21.8-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Done applying 4.21.8
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-03-23T13:53:00Z'
      message: Cluster version is 4.21.8
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-05-02T06:56:00Z'
      message: All guest resources destroyed
      reason: AsExpected
      status: 'True'
      type: CloudResourcesDestroyed
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.21.8-multi
        version: 4.21.8
      history:
      - completionTime: '2026-03-23T13:53:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.21.8-multi
        startedTime: '2026-03-23T23:21:00Z'
        state: Completed
        verified: false
        version: 4.21.8
      observedGeneration: 1
kind: List
