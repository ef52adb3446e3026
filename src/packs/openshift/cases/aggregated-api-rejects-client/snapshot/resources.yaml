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
    - lastTransitionTime: '2026-04-21T13:30:00Z'
      message: Cluster operators console, openshift-apiserver are not available
      reason: ClusterOperatorDegraded
      status: 'True'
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
- apiVersion: apiregistration.k8s.io/v1
  kind: APIService
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: v1.route.openshift.io
    uid: 9a50584c-5008-5512-8114-c14d8f60e077
  spec:
    group: route.openshift.io
    service:
      name: api
      namespace: openshift-apiserver
    version: v1
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: 'failing or missing response from https://10.128.0.4:8443/apis/route.openshift.io/v1: bad status: 401'
      reason: FailedDiscoveryCheck
      status: 'False'
      type: Available
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: openshift-apiserver
    uid: 7f7192d0-e7c6-54a3-955e-34460e24c4ef
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T12:51:00Z'
      message: 'APIServicesAvailable: "route.openshift.io.v1" is not ready: an attempt failed with statusCode = 503, err = the server is currently unable to handle the request'
      reason: APIServices_Error
      status: 'False'
      type: Available
    relatedObjects:
    - group: ''
      name: openshift-openshift-apiserver
      resource: namespaces
    - group: ''
      name: openshift-openshift-apiserver-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: console
    uid: 2822969d-4f54-5b86-b70d-9ee5774e947b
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
    - lastTransitionTime: '2026-04-21T12:55:00Z'
      message: 'RouteSyncDegraded: the server is currently unable to handle the request (get routes.route.openshift.io console)'
      reason: RouteSync_FailedGet
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-console
      resource: namespaces
    - group: ''
      name: openshift-console-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
kind: List
