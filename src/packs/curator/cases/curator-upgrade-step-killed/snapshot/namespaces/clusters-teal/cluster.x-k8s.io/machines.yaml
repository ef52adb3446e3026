---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/teal-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: teal-mtnfl
      cluster.x-k8s.io/deployment-name: teal-a
      cluster.x-k8s.io/set-name: teal-a-zs7xp
    name: teal-a-zs7xp-6v8wb
    namespace: clusters-teal
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: teal-a-zs7xp
      uid: ca551042-de26-41e9-a356-b26bb79b78e0
    uid: 95a45be7-bb9b-449e-a024-4bf0f18bbd48
  spec:
    bootstrap:
      dataSecretName: teal-a-zs7xp-6v8wb
    clusterName: teal-mtnfl
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: KubevirtMachine
      name: teal-a-zs7xp-6v8wb
      namespace: clusters-teal
    providerID: kubevirt://teal-a-zs7xp-6v8wb
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: teal-a-zs7xp-6v8wb
    phase: Running
kind: MachineList
