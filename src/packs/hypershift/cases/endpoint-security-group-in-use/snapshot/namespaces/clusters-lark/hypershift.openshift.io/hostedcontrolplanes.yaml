---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/lark
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: lark
    namespace: clusters-lark
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: lark-nlgf7
      uid: 568664f0-ab33-4a34-84fe-bfb4af85b343
    uid: 2a35b08e-4d0c-4e3e-80c3-da069eb2b6b0
  spec:
    infraID: lark-nlgf7
    platform:
      type: AWS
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
