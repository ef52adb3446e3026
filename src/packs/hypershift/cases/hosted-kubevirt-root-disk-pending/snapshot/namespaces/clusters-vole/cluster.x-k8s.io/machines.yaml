---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/vole-a
    creationTimestamp: '2026-03-17T08:55:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: vole-82kpd
      cluster.x-k8s.io/deployment-name: vole-a
      cluster.x-k8s.io/set-name: vole-a-jzlj9
    name: vole-a-jzlj9-lnq9g
    namespace: clusters-vole
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: vole-a-jzlj9
      uid: 4769fa58-19f7-4550-807e-681bed0a49f3
    uid: bc024d78-b29a-49c2-871d-b234aa9ba5d5
  spec:
    bootstrap:
      dataSecretName: vole-a-jzlj9-lnq9g
    clusterName: vole-82kpd
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: KubevirtMachine
      name: vole-a-jzlj9-lnq9g
      namespace: clusters-vole
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-03-17T08:55:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: 1 of 2 completed
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      reason: VMNotReady
      severity: Info
      status: 'False'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      reason: WaitingForNodeRef
      severity: Info
      status: 'False'
      type: NodeHealthy
    infrastructureReady: false
    phase: Provisioning
kind: MachineList
