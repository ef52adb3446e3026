apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/pipit-workers
    creationTimestamp: '2026-04-04T09:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
    name: pipit-workers
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: pipit-csx7j
      uid: b1de5a3d-64b1-4a08-851d-9914726b2a1f
    resourceVersion: '2597518'
    uid: fe6157cd-7a1b-441e-a5db-0035fdbb2001
  spec:
    clusterName: pipit-csx7j
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: pipit-csx7j
        cluster.x-k8s.io/deployment-name: pipit-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: pipit-csx7j
          cluster.x-k8s.io/deployment-name: pipit-workers
      spec:
        bootstrap:
          dataSecretName: user-data-pipit-workers-ef3f50ae
        clusterName: pipit-csx7j
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: pipit-workers-5a0ba7be
          namespace: clusters-pipit
        version: 4.20.18
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-04-04T09:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-04T09:34:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    unavailableReplicas: 0
    updatedReplicas: 2
kind: List
