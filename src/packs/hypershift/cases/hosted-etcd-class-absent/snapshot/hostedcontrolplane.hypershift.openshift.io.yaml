apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: fir
    uid: ecf202e0-5bb7-4c43-9f54-a5b4147b90f1
    creationTimestamp: '2026-08-13T01:35:41Z'
    namespace: clusters-fir
    labels:
      cluster.x-k8s.io/cluster-name: fir
    annotations:
      hypershift.openshift.io/cluster: clusters/fir
    finalizers:
    - hypershift.openshift.io/finalizer
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: fir
      uid: 42a8e72a-cd37-4b4d-960d-5666b1a765b2
      controller: true
      blockOwnerDeletion: true
  spec:
    infraID: fir
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
  status:
    ready: false
    initialized: false
    conditions:
    - type: ValidConfiguration
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: ValidReleaseImage
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: ReconciliationActive
      status: 'True'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: AsExpected
    - type: ExternalDNSReachable
      status: Unknown
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: StatusUnknown
      message: External DNS is not configured
    - type: Degraded
      status: 'False'
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: AsExpected
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: KubeconfigWaitingForCreate
      message: Waiting for hosted control plane kubeconfig to be created
    - type: EtcdAvailable
      status: 'False'
      lastTransitionTime: '2026-08-13T01:37:35Z'
      reason: EtcdWaitingForQuorum
      message: Waiting for etcd to reach quorum
    - type: KubeAPIServerAvailable
      status: 'False'
      lastTransitionTime: '2026-08-13T01:36:50Z'
      reason: NotFound
      message: Kube APIServer deployment not found
    - type: ClusterVersionSucceeding
      status: Unknown
      lastTransitionTime: '2026-08-13T01:35:41Z'
      reason: StatusUnknown
      message: Condition not found in the CVO.
