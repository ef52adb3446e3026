apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/ortolan-workers
    creationTimestamp: '2025-09-04T17:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
    name: ortolan-workers
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: ortolan-9f7sp
      uid: 7623cb0b-66ff-4ccb-a02f-964e5959be16
    resourceVersion: '6168886'
    uid: 6b2ad5e1-22a9-41e2-b30f-6c7b50797149
  spec:
    clusterName: ortolan-9f7sp
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: ortolan-9f7sp
        cluster.x-k8s.io/deployment-name: ortolan-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: ortolan-9f7sp
          cluster.x-k8s.io/deployment-name: ortolan-workers
      spec:
        bootstrap:
          dataSecretName: user-data-ortolan-workers-20841a27
        clusterName: ortolan-9f7sp
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
          kind: AWSMachineTemplate
          name: ortolan-workers-0d63ebbc
          namespace: clusters-ortolan
        version: 4.19.9
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2025-09-04T17:34:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-04T17:34:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    unavailableReplicas: 0
    updatedReplicas: 2
kind: List
