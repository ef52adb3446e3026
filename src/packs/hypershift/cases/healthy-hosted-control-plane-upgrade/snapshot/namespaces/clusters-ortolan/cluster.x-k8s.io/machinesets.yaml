apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/ortolan-workers
    creationTimestamp: '2025-09-04T17:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
      cluster.x-k8s.io/deployment-name: ortolan-workers
    name: ortolan-workers-kghsl
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: ortolan-workers
      uid: 6b2ad5e1-22a9-41e2-b30f-6c7b50797149
    resourceVersion: '10522920'
    uid: 18b4b4b1-7889-42b7-8e46-084839be84aa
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
      type: MachinesCreated
    - lastTransitionTime: '2025-09-04T17:34:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2025-09-04T17:34:00Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
kind: List
