apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/wryneck
    creationTimestamp: '2026-07-06T08:09:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: wryneck-bmj2z
    name: wryneck
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: wryneck-bmj2z
      uid: ba7a30a8-2a89-4a35-929d-995430a1c2c6
    resourceVersion: '4197629'
    uid: 90eb03fb-e2e2-4e54-a534-ddbb51e15d4f
  spec:
    infraID: wryneck-bmj2z
    platform:
      aws:
        endpointAccess: Public
        region: eu-west-1
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.21.12-multi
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
    - lastTransitionTime: '2026-07-06T08:09:12Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    externalManagedControlPlane: true
    initialized: true
    ready: false
    versionStatus:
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
