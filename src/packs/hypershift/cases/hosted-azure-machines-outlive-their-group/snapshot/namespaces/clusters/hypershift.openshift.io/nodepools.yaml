apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-24T15:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-03T10:20:12Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: avocet-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: avocet
      uid: c14cbde5-6fb8-45c7-8145-5848f63c7880
    resourceVersion: '10817227'
    uid: 112a7847-5f9a-4988-b53b-2e0577211e1d
  spec:
    clusterName: avocet
    management:
      autoRepair: false
      upgradeType: Replace
    platform:
      type: Azure
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.21.4-multi
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-03T10:22:00Z'
      message: 2 of 2 machines are not ready
      reason: DeletionFailed
      status: 'False'
      type: AllMachinesReady
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllNodesHealthy
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: Payload generated successfully
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: UpdatingConfig
    - lastTransitionTime: '2026-04-24T15:30:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 2
    version: 4.21.4
kind: List
