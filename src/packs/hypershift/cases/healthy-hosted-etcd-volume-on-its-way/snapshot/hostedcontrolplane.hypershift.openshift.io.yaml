apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: pine
    uid: 0d98169c-ef22-4c5a-a945-2c14dbf6a5c7
    creationTimestamp: '2026-09-30T14:51:53Z'
    namespace: clusters-pine
    labels:
      cluster.x-k8s.io/cluster-name: pine
    annotations:
      hypershift.openshift.io/cluster: clusters/pine
    finalizers:
    - hypershift.openshift.io/finalizer
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: pine
      uid: e96597a6-d970-466a-85f6-11691c460e1b
      controller: true
      blockOwnerDeletion: true
  spec:
    infraID: pine
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
  status:
    ready: false
    initialized: false
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: KubeconfigWaitingForCreate
      message: Waiting for hosted control plane kubeconfig to be created
    - type: EtcdAvailable
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:59Z'
      reason: EtcdWaitingForQuorum
      message: Waiting for etcd to reach quorum
    - type: KubeAPIServerAvailable
      status: 'False'
      lastTransitionTime: '2026-09-30T14:51:57Z'
      reason: NotFound
      message: Kube APIServer deployment not found
    - type: ClusterVersionSucceeding
      status: Unknown
      lastTransitionTime: '2026-09-30T14:51:53Z'
      reason: StatusUnknown
      message: Condition not found in the CVO.
