apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2025-10-11T22:05:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: bunting-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: bunting
      uid: 06ff490d-ecca-4756-a7f9-8f8c50205cae
    resourceVersion: '2158694'
    uid: 5f432ace-13bd-4b1d-8ff8-adec8ba86d25
  spec:
    clusterName: bunting
    management:
      autoRepair: false
      upgradeType: Replace
    platform:
      type: AWS
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.17-multi
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-11-20T22:01:12Z'
      message: '1 of 3 machines are not ready

        Machine bunting-workers-pbn5d-ptl2c: Deleting

        '
      reason: Deleting
      status: 'False'
      type: AllMachinesReady
    - lastTransitionTime: '2025-11-20T22:03:00Z'
      message: '1 of 3 machines are not healthy

        Machine bunting-workers-pbn5d-ptl2c: NodeConditionsFailed

        '
      reason: NodeConditionsFailed
      status: 'False'
      type: AllNodesHealthy
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: Payload generated successfully
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2025-10-11T22:13:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: UpdatingConfig
    - lastTransitionTime: '2025-10-11T22:05:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 3
    version: 4.19.17
kind: List
