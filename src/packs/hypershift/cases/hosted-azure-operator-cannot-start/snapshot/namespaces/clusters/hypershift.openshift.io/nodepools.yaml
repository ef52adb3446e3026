---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: alder-a
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: alder
      uid: 1d3606fe-6548-4692-b53e-f33806d94ee3
    uid: dbb223b3-b554-4a3a-aa2d-6b30427b894a
  spec:
    clusterName: alder
    management:
      upgradeType: Replace
    platform:
      type: Azure
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: AllMachinesReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: AllNodesHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingConfig
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 1
    version: 4.19.9
kind: NodePoolList
