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
    - lastTransitionTime: '2026-04-21T12:50:00Z'
      message: Cluster operators authentication, console, ingress are not available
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
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: authentication
    uid: ef2205d0-956e-5ee8-bfc9-12003c9a617e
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
    - lastTransitionTime: '2026-04-21T12:11:00Z'
      message: 'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.kite.corp.example/healthz": dial tcp 10.0.0.7:443: connect: connection refused'
      reason: OAuthServerRouteEndpointAccessibleController_EndpointUnavailable
      status: 'False'
      type: Available
    relatedObjects:
    - group: ''
      name: openshift-authentication
      resource: namespaces
    - group: ''
      name: openshift-authentication-operator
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
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T12:11:00Z'
      message: 'RouteHealthAvailable: failed to GET route (https://console-openshift-console.apps.kite.corp.example): Get "https://console-openshift-console.apps.kite.corp.example": EOF'
      reason: RouteHealth_FailedGet
      status: 'False'
      type: Available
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
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: ingress
    uid: 930b6265-688f-5145-99b5-1837e7586d79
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
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      message: 'The "default" ingress controller reports Available=False: IngressControllerUnavailable'
      reason: IngressUnavailable
      status: 'False'
      type: Available
    relatedObjects:
    - group: ''
      name: openshift-ingress
      resource: namespaces
    - group: ''
      name: openshift-ingress-operator
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: router-default
    name: router-default
    namespace: openshift-ingress
    uid: 30eb9386-be49-585e-b1e1-650e1ed0dac2
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: router-default
    template:
      metadata:
        labels:
          app: router-default
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T12:20:00Z'
      message: ReplicaSet "router-default-cj2l947jz" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T12:10:00Z'
    generation: 1
    labels:
      app: router-default
    name: router-default-cj2l947jz-drg2r
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: router-default-cj2l947jz
      uid: d2a1ad6d-775c-504a-97a9-2d6ddf094425
    uid: fde8cea6-7fba-5910-8f16-d03a3c5ac61a
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      message: '0/6 nodes are available: 6 node(s) didn''t match Pod''s node affinity/selector.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: operator.openshift.io/v1
  kind: IngressController
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: default
    namespace: openshift-ingress-operator
    uid: 9c5bacae-734b-5bb7-8f3b-6c25cc470d68
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T12:10:00Z'
      message: 'One or more status conditions indicate unavailable: DeploymentAvailable=False'
      reason: IngressControllerUnavailable
      status: 'False'
      type: Available
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: w-1
    uid: 8442560d-b05d-5a63-b5d8-2830b39f379c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: List
