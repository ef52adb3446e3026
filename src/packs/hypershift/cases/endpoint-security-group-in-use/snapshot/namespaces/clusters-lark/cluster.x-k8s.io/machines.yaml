---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/lark-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lark-nlgf7
      cluster.x-k8s.io/deployment-name: lark-a
      cluster.x-k8s.io/set-name: lark-a-45jkd
    name: lark-a-45jkd-2whdv
    namespace: clusters-lark
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: lark-a-45jkd
      uid: c13cfe31-4aa7-49ce-9d81-2b1e6d463f11
    uid: 84b384c1-6822-4011-a798-8ef44c00514e
  spec:
    bootstrap:
      dataSecretName: lark-a-45jkd-2whdv
    clusterName: lark-nlgf7
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: lark-a-45jkd-2whdv
      namespace: clusters-lark
    providerID: aws://lark-a-45jkd-2whdv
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
      name: lark-a-45jkd-2whdv
    phase: Running
kind: MachineList
