apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2025-09-04T17:20:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: ortolan-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: ortolan
      uid: 16e438e5-b0d9-4479-b581-02e3d9542c8a
    resourceVersion: '3078942'
    uid: f757f30e-6bfc-4247-b3a6-43b08def1f45
  spec:
    clusterName: ortolan
    management:
      autoRepair: false
      upgradeType: Replace
    platform:
      type: AWS
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllMachinesReady
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: AllNodesHealthy
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ValidMachineConfig
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: Payload generated successfully
      reason: AsExpected
      status: 'True'
      type: ValidGeneratedPayload
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: AsExpected
      status: 'True'
      type: ReachedIgnitionEndpoint
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: UpdatingVersion
    - lastTransitionTime: '2025-09-04T17:28:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: UpdatingConfig
    - lastTransitionTime: '2025-09-04T17:20:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 2
    version: 4.19.9
kind: List
