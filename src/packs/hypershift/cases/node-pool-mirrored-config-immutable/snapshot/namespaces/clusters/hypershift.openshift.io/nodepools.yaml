apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-04-04T09:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: pipit-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: pipit
      uid: 0d4999a2-e551-4ebe-8a54-846169dce03e
    resourceVersion: '10102586'
    uid: f329d92f-1729-49fc-876c-62ab519d0bee
  spec:
    clusterName: pipit
    config:
    - name: max-pods
    management:
      autoRepair: false
      upgradeType: Replace
    platform:
      type: AWS
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.20.18-multi
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllMachinesReady
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllNodesHealthy
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: Payload generated successfully
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2026-04-04T09:28:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2026-05-14T06:25:00Z'
      message: 'Updating config in progress. Target config: d21fb4cf'
      reason: AsExpected
      status: 'True'
      type: UpdatingConfig
    - lastTransitionTime: '2026-04-04T09:20:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 2
    version: 4.20.18
kind: List
