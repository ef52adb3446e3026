apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: control-plane-operator
    uid: bf9987cc-39f6-4a4c-a5b8-efd3ec99f5e9
    creationTimestamp: '2026-11-14T11:14:41Z'
    namespace: clusters-oak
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
      lastTransitionTime: '2026-11-14T11:20:29Z'
      reason: MinimumReplicasAvailable
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: cloud-network-config-controller
    uid: a10efe68-9100-49b2-8878-ce0f1c2bfeb9
    creationTimestamp: '2026-11-14T11:22:41Z'
    namespace: clusters-oak
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: oak
      uid: a3a06007-f9b9-480b-b185-8a577db79a3c
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cloud-network-config-controller
    template:
      metadata:
        labels:
          app: cloud-network-config-controller
      spec:
        containers:
        - name: controller
          image: registry.example.com/cloud-network-config-controller:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-11-14T11:22:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
