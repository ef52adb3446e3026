apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-06-13T11:00:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: marten-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: marten
      uid: 496e03ef-e3eb-421a-aadc-4540e6356191
    resourceVersion: '6773781'
    uid: 64c19686-67c2-4ebe-8881-b2747fd41fd0
  spec:
    clusterName: marten
    management:
      autoRepair: false
      upgradeType: Replace
    platform:
      type: AWS
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.21.9-multi
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllMachinesReady
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllNodesHealthy
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: Payload generated successfully
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2026-06-22T01:08:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2026-06-22T01:00:00Z'
      message: 'Updating version in progress. Target version: 4.21.9'
      reason: AsExpected
      status: 'True'
      type: UpdatingVersion
    - lastTransitionTime: '2026-06-22T01:00:00Z'
      message: 'Updating config in progress. Target config: 1bf2b1e0'
      reason: AsExpected
      status: 'True'
      type: UpdatingConfig
    - lastTransitionTime: '2026-06-22T01:00:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 2
    version: 4.21.6
kind: List
