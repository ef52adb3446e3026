apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      cluster.x-k8s.io/conversion-data: '{"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "MachineDeployment", "status": {"replicas": 3, "readyReplicas": 2, "availableReplicas": 2}}'
      hypershift.openshift.io/nodePool: clusters/marten-workers
    creationTimestamp: '2026-06-13T11:00:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten-s5d7q
    name: marten-workers
    namespace: clusters-marten
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: marten-s5d7q
      uid: 30d64867-fcac-4fc0-8843-9a1569890696
    resourceVersion: '14011679'
    uid: f210cc6e-a1be-494f-8661-bfb4d0976d18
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
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    unavailableReplicas: 0
    updatedReplicas: 2
    v1beta2:
      availableReplicas: 2
      conditions:
      - lastTransitionTime: '2026-06-22T01:40:00Z'
        message: ''
        reason: Available
        status: 'True'
        type: Available
      - lastTransitionTime: '2026-06-22T01:40:00Z'
        message: ''
        reason: NotRollingOut
        status: 'False'
        type: RollingOut
      - lastTransitionTime: '2026-06-22T01:40:00Z'
        message: ''
        reason: UpToDate
        status: 'True'
        type: MachinesUpToDate
      readyReplicas: 2
      upToDateReplicas: 2
kind: List
