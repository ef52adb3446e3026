apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: control-plane-operator
    uid: 6f02a627-d226-42fe-a1a1-93e73652f557
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - name: control-plane-operator
          image: registry.example.com/control-plane-operator:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-30T11:21:41Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: openshift-apiserver
    uid: 1bc305bc-dd59-4ab0-a3a7-20bdef4d048e
    creationTimestamp: '2026-08-26T11:21:41Z'
    namespace: clusters-birch
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: birch
      uid: d1fe3fc1-062d-4bf7-b812-460eeda59174
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openshift-apiserver
    template:
      metadata:
        labels:
          app: openshift-apiserver
      spec:
        containers:
        - name: openshift-apiserver
          image: registry.example.com/openshift-apiserver:stable
  status:
    replicas: 2
    updatedReplicas: 1
    readyReplicas: 1
    availableReplicas: 1
    conditions:
    - type: Available
      status: 'True'
      lastTransitionTime: '2026-08-30T11:21:41Z'
      reason: MinimumReplicasAvailable
    unavailableReplicas: 1
