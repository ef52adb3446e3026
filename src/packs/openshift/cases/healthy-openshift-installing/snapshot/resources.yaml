apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-04-21T13:57:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T13:57:00Z'
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T14:18:00Z'
      message: Cluster operators authentication, console, ingress, monitoring are not available
      reason: ClusterOperatorDegraded
      status: 'True'
      type: Failing
    - lastTransitionTime: '2026-04-21T13:57:00Z'
      message: 'Unable to apply 4.19.3: Cluster operators authentication, console, ingress, monitoring are not available'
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
    - startedTime: '2026-04-21T13:57:00Z'
      state: Partial
      version: 4.19.3
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-04-21T14:00:00Z'
    generation: 1
    name: ingress
    uid: 930b6265-688f-5145-99b5-1837e7586d79
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:00:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-04-21T14:00:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T14:06:00Z'
      message: The "default" ingress controller reports Available=False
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
    creationTimestamp: '2026-04-21T14:06:00Z'
    generation: 1
    labels:
      app: router-default
    name: router-default
    namespace: openshift-ingress
    uid: 30eb9386-be49-585e-b1e1-650e1ed0dac2
  spec:
    replicas: 1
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
    - lastTransitionTime: '2026-04-21T14:06:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T14:16:00Z'
      message: ReplicaSet "router-default-cj2l947jz" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T14:06:00Z'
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
    - lastTransitionTime: '2026-04-21T14:06:00Z'
      message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: w-0
    namespace: openshift-machine-api
    uid: 7186be94-704d-53f9-a352-876fac8fa928
  spec:
    providerSpec:
      value: {}
  status:
    phase: Provisioned
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-04-21T14:06:00Z'
    generation: 1
    name: router-default
    namespace: openshift-ingress
    uid: c976d986-0db1-52bd-be83-27c3ff1274e1
  spec:
    ports:
    - port: 443
    selector:
      app: router-default
    type: LoadBalancer
  status:
    loadBalancer: {}
kind: List
