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
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      message: 'Could not update serviceaccount "openshift-insights/operator" (500 of 924): the server has forbidden updates to this resource'
      reason: UpdatePayloadResourceForbidden
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: 'Unable to apply 4.19.3: Could not update serviceaccount "openshift-insights/operator" (500 of 924): the server has forbidden updates to this resource'
      status: 'True'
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
      version: 4.19.3
    history:
    - startedTime: '2026-04-21T11:10:00Z'
      state: Partial
      version: 4.19.3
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
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-19T12:30:00Z'
    generation: 1
    name: openshift-insights
    uid: e29bd443-9913-51b8-b587-e1796f7a17cd
  spec:
    finalizers:
    - kubernetes
  status:
    conditions:
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      reason: ResourcesDiscovered
      status: 'False'
      type: NamespaceDeletionDiscoveryFailure
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      reason: ContentDeleted
      status: 'False'
      type: NamespaceDeletionContentFailure
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      message: 'Some resources are remaining: widgets.acme.io has 1 resource instances'
      reason: SomeResourcesRemain
      status: 'True'
      type: NamespaceContentRemaining
    - lastTransitionTime: '2026-04-19T12:30:00Z'
      message: 'Some content in the namespace has finalizers remaining: acme.io/guard in 1 resource instances'
      reason: SomeFinalizersRemain
      status: 'True'
      type: NamespaceFinalizersRemaining
    phase: Terminating
- apiVersion: acme.io/v1
  kind: Widget
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-19T12:30:00Z'
    finalizers:
    - acme.io/guard
    generation: 1
    name: w
    namespace: openshift-insights
    uid: 5bfb0234-8052-5b8d-b8e0-02522308bc4e
  spec: {}
kind: List
