apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/marten-workers
    creationTimestamp: '2026-06-22T01:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
      cluster.x-k8s.io/deployment-name: marten-workers
    name: marten-workers-sb5ts
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: marten-workers
      uid: f210cc6e-a1be-494f-8661-bfb4d0976d18
    resourceVersion: '3089945'
    uid: 5c786653-9315-4ca1-b245-3497957643ac
  spec:
    clusterName: marten-s5d7q
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: marten-s5d7q
        cluster.x-k8s.io/deployment-name: marten-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: marten-s5d7q
          cluster.x-k8s.io/deployment-name: marten-workers
      spec:
        bootstrap:
          dataSecretName: user-data-marten-workers-5c37921e
        clusterName: marten-s5d7q
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: marten-workers-dbf51a2e
          namespace: clusters-marten
        version: 4.21.9
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-06-22T01:14:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-06-22T01:14:00Z'
      status: 'True'
      type: MachinesCreated
    - lastTransitionTime: '2026-06-22T01:14:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-06-22T01:14:00Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
kind: List
