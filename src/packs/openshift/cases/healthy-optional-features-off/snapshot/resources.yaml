apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Cluster version is 4.18.9
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: The update channel has not been configured.
      reason: NoChannel
      status: 'False'
      type: RetrievedUpdates
    desired:
      version: 4.18.9
    history:
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: insights
    uid: 7b65634b-fabc-5bf7-9ed6-6501f35f2c69
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Health reporting is disabled
      reason: NoToken
      status: 'True'
      type: Disabled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: 'Failed to pull SCA certs: not found'
      reason: NotFound
      status: 'False'
      type: SCAAvailable
    relatedObjects:
    - group: ''
      name: openshift-insights
      resource: namespaces
    - group: ''
      name: openshift-insights-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: logs
    namespace: ops
    uid: 772962b5-34ca-56c7-a3c6-1d7344b1460f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AllCatalogSourcesHealthy
      status: 'False'
      type: CatalogSourcesUnhealthy
    - lastTransitionTime: '2026-04-15T08:30:00Z'
      reason: RequiresApproval
      status: 'True'
      type: InstallPlanPending
    state: UpgradePending
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: spare
    namespace: vms
    uid: 8d8f42ab-4b74-5ca2-88bd-c67dde1328fd
  spec:
    runStrategy: Halted
  status:
    conditions:
    - lastTransitionTime: '2026-04-15T08:30:00Z'
      message: VMI does not exist
      reason: VMINotExists
      status: 'False'
      type: Ready
    printableStatus: Stopped
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: web
    namespace: shop
    uid: a5e57f5d-f933-55f4-b5ca-e5dd074462a8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: TooFewReplicas
      status: 'True'
      type: ScalingLimited
- apiVersion: metal3.io/v1alpha1
  kind: BareMetalHost
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: spare
    namespace: openshift-machine-api
    uid: d148e8d6-c4f1-5164-b7ea-bd017f602211
  spec:
    online: false
  status:
    operationalStatus: discovered
kind: List
