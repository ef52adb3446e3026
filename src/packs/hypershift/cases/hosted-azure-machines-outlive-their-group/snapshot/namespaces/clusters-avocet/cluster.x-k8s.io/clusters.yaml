apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/avocet
    creationTimestamp: '2026-04-24T15:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-03T10:20:30Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: avocet-8j2ds
    namespace: clusters-avocet
    resourceVersion: '6179910'
    uid: 51686b16-a416-40e9-ba49-83fde045d269
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: avocet
      namespace: clusters-avocet
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureCluster
      name: avocet
      namespace: clusters-avocet
  status:
    conditions:
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Deleting
kind: List
