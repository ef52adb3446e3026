apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/dunlin
    creationTimestamp: '2026-06-25T09:38:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dunlin-xkjmr
    name: dunlin
    namespace: clusters-dunlin
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dunlin-xkjmr
      uid: 706261a6-e785-4e30-a98b-89c8b896bde8
    resourceVersion: '10566706'
    uid: dc5fd9f0-a0c1-40d0-b470-6f733170763a
  spec:
    infraID: dunlin-xkjmr
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.22.1-multi
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: 'Waiting for components to be available: cluster-version-operator'
      reason: ComponentsNotAvailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-06-25T09:44:00Z'
      message: cluster-version-operator deployment has 1 unavailable replicas
      reason: UnavailableReplicas
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-06-25T09:53:36Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    externalManagedControlPlane: true
    initialized: true
    ready: false
    versionStatus:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.22.1-multi
        version: 4.22.1
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.22.1-multi
        startedTime: '2026-06-25T09:39:00Z'
        state: Partial
        verified: false
        version: 4.22.1
      observedGeneration: 1
kind: List
