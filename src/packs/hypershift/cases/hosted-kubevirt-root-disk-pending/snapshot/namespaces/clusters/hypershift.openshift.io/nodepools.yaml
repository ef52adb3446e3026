---
apiVersion: hypershift.openshift.io/v1beta1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: vole-a
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: vole
      uid: 56820bd9-071f-4894-8e7b-f9b221744c1b
    uid: 0435151b-4c88-4f37-9889-eec27735c98f
  spec:
    clusterName: vole
    management:
      upgradeType: Replace
    platform:
      type: KubeVirt
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
    replicas: 1
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'False'
      type: UpdatingConfig
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'False'
      type: AutoscalingEnabled
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: Minimum availability requires 1 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: '1 of 1 machines are not ready

        Machine vole-a-jzlj9-lnq9g: VMNotReady

        '
      reason: VMNotReady
      status: 'False'
      type: AllMachinesReady
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: 'Machine vole-a-jzlj9-lnq9g: WaitingForNodeRef

        '
      reason: WaitingForNodeRef
      status: 'False'
      type: AllNodesHealthy
    replicas: 0
    version: 4.19.9
kind: NodePoolList
