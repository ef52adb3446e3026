---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/alder-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder-zshjm
      cluster.x-k8s.io/deployment-name: alder-a
      cluster.x-k8s.io/set-name: alder-a-t4r9x
    name: alder-a-t4r9x-k7v6f
    namespace: clusters-alder
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: alder-a-t4r9x
      uid: c5cf7f9a-1aed-4745-b3e8-5992b7cc3c20
    uid: 3b7462f6-dd2f-4d61-a4fb-6b514165255b
  spec:
    bootstrap:
      dataSecretName: alder-a-t4r9x-k7v6f
    clusterName: alder-zshjm
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: AzureMachine
      name: alder-a-t4r9x-k7v6f
      namespace: clusters-alder
    providerID: azure://alder-a-t4r9x-k7v6f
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
      name: alder-a-t4r9x-k7v6f
    phase: Running
kind: MachineList
