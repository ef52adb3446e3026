apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: kamaji
    uid: 09108a65-bbf6-4b39-ad44-8b1478d894a5
    creationTimestamp: '2026-07-28T08:33:41Z'
    namespace: kamaji-system
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kamaji
    template:
      metadata:
        labels:
          app: kamaji
      spec:
        containers:
        - name: manager
          image: registry.example.com/kamaji:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-01T08:33:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: blue
    uid: 83a8e4c0-053d-4402-9914-85c3176330e6
    creationTimestamp: '2026-08-31T08:33:41Z'
    namespace: tenants
    ownerReferences:
    - apiVersion: kamaji.clastix.io/v1alpha1
      kind: TenantControlPlane
      name: blue
      uid: b74719b4-a635-416f-a849-27f413320692
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: blue
    template:
      metadata:
        labels:
          app: blue
      spec:
        containers:
        - name: kube-apiserver
          image: registry.example.com/blue:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-06T07:43:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
