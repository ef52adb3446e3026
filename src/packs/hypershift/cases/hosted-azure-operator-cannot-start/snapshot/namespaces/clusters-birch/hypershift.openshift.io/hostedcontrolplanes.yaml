---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/birch
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:54:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: birch
    namespace: clusters-birch
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: birch-mppxm
      uid: 5955b9f4-24a4-475f-99c9-b14f22d226de
    uid: 08d65c7e-fcc3-446d-af2b-c8ec85fa5927
  spec:
    infraID: birch-mppxm
    platform:
      type: Azure
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    initialized: true
    ready: true
kind: HostedControlPlaneList
