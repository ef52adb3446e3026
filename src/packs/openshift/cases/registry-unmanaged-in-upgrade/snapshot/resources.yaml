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
    - lastTransitionTime: '2026-04-21T12:00:00Z'
      message: 'Working towards 4.19.3: 711 of 924 done (76% complete), waiting on image-registry'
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
    - startedTime: '2026-04-21T12:00:00Z'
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
    name: image-registry
    uid: 87fdb032-b954-5322-9465-23f4e453cd3a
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
      name: openshift-image-registry
      resource: namespaces
    - group: ''
      name: openshift-image-registry-operator
      resource: namespaces
    - group: imageregistry.operator.openshift.io
      name: cluster
      resource: configs
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: imageregistry.operator.openshift.io/v1
  kind: Config
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: cluster
    uid: 6d8aaade-4c6a-59af-b7e1-929ce5d4515c
  spec:
    managementState: Unmanaged
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: dns
    uid: a9d02cba-eacf-58e3-96e2-d5f26d59dd0f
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
      name: openshift-dns
      resource: namespaces
    - group: ''
      name: openshift-dns-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.19.3
kind: List
