---
apiVersion: apps/v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: vsphere-csi-controller
    name: vsphere-csi-controller
    namespace: vmware-system-csi
    uid: 4989261b-6e77-47b1-828b-6672d42cd2de
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: vsphere-csi-controller
    template:
      metadata:
        labels:
          app: vsphere-csi-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "vsphere-csi-controller-pwlndthff" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: DeploymentList
