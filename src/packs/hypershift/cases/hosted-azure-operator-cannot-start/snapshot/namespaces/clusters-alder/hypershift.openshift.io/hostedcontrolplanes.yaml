---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/alder
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: alder
    namespace: clusters-alder
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: alder-zshjm
      uid: 328e2209-0881-44b2-b876-6a47d707374b
    uid: 7317a28e-8d33-4a63-862c-7e6f657ff3dc
  spec:
    infraID: alder-zshjm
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
