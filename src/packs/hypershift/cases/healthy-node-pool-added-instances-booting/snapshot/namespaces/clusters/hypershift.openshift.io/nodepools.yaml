apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2025-12-09T14:24:48Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: linnet-batch
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: linnet
      uid: e68e5e0d-3eba-4f61-9134-09b693d8aedc
    resourceVersion: '5167111'
    uid: 375207ce-9bcf-480d-a5c8-97c3977b0da3
  spec:
    clusterName: linnet
    management:
      upgradeType: Replace
    platform:
      type: Azure
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.20.4-multi
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2025-12-09T14:25:12Z'
      message: Minimum availability requires 2 replicas, current 0 available
      reason: WaitingForAvailableMachines
      status: 'False'
      type: Ready
    - lastTransitionTime: '2025-12-09T14:27:30Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllMachinesReady
    - lastTransitionTime: '2025-12-09T14:25:12Z'
      message: '2 of 2 machines are not healthy

        Machine linnet-batch-87k76-bpw28: NodeProvisioning

        Machine linnet-batch-87k76-wj7ff: NodeProvisioning

        '
      reason: NodeProvisioning
      status: 'False'
      type: AllNodesHealthy
    - lastTransitionTime: '2025-12-09T14:28:30Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2025-12-09T14:25:00Z'
      message: 'Updating version in progress. Target version: 4.20.4'
      reason: AsExpected
      status: 'True'
      type: UpdatingVersion
    - lastTransitionTime: '2025-12-09T14:25:00Z'
      message: 'Updating config in progress. Target config: 182fd574'
      reason: AsExpected
      status: 'True'
      type: UpdatingConfig
    replicas: 0
kind: List
