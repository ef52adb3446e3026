apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/pipit-workers
    creationTimestamp: '2026-04-04T09:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: pipit-csx7j
      cluster.x-k8s.io/deployment-name: pipit-workers
    name: pipit-workers-z9qjv
    namespace: clusters-pipit
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: pipit-workers
      uid: fe6157cd-7a1b-441e-a5db-0035fdbb2001
    resourceVersion: '1593389'
    uid: 67b13362-82c7-484d-bc86-40bd15e68f3f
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
      type: MachinesCreated
    - lastTransitionTime: '2026-04-04T09:34:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-04-04T09:34:00Z'
      status: 'True'
      type: Resized
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
kind: List
