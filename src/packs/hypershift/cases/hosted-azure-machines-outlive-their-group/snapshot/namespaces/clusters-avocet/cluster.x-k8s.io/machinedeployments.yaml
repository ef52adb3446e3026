apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/avocet-workers
    creationTimestamp: '2026-04-24T15:30:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-06-03T10:20:30Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avocet-8j2ds
    name: avocet-workers
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: avocet-8j2ds
      uid: 51686b16-a416-40e9-ba49-83fde045d269
    resourceVersion: '8354598'
    uid: 1b7f51b0-9ad8-4862-a2f9-7697c06b79b1
  spec:
    clusterName: avocet-8j2ds
    replicas: 2
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: avocet-8j2ds
        cluster.x-k8s.io/deployment-name: avocet-workers
    template:
      metadata:
        labels:
          cluster.x-k8s.io/cluster-name: avocet-8j2ds
          cluster.x-k8s.io/deployment-name: avocet-workers
      spec:
        bootstrap:
          dataSecretName: user-data-avocet-workers-06c52ce4
        clusterName: avocet-8j2ds
        infrastructureRef:
          apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
          kind: AzureMachineTemplate
          name: avocet-workers-c0c84950
          namespace: clusters-avocet
        version: 4.21.4
  status:
    availableReplicas: 2
    conditions:
    - lastTransitionTime: '2026-04-24T15:44:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-04-24T15:44:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 2
    replicas: 2
    unavailableReplicas: 0
    updatedReplicas: 2
kind: List
