apiVersion: v1
kind: List
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: backup-manager
    uid: 509d60f4-4567-405e-bb8d-2f47793e19af
    creationTimestamp: '2026-10-13T23:09:41Z'
    namespace: backup
    ownerReferences:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      name: backup.v1.4.2
      uid: d74452e5-076d-4558-bb7b-c80db2849aa1
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: backup-manager
    template:
      metadata:
        labels:
          app: backup-manager
      spec:
        containers:
        - name: manager
          image: registry.example.com/backup-manager:stable
  status:
    replicas: 1
    updatedReplicas: 1
    readyReplicas: 0
    availableReplicas: 0
    conditions:
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-10-13T23:09:41Z'
      reason: MinimumReplicasUnavailable
      message: Deployment does not have minimum availability.
