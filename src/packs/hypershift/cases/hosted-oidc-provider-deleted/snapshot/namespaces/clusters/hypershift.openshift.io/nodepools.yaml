---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T06:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: avon-a
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: avon
      uid: 7b09b2d8-1caf-49d3-a344-5300962dd01b
    uid: 7af5eed2-e20d-4eaa-a6b7-491b8a48039b
  spec:
    clusterName: avon
    management:
      upgradeType: Replace
    platform:
      type: AWS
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
