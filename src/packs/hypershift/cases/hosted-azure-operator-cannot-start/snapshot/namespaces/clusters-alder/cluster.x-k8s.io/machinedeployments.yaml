---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/alder-a
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: alder-zshjm
    name: alder-a
    namespace: clusters-alder
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: alder-zshjm
      uid: 328e2209-0881-44b2-b876-6a47d707374b
    uid: 31022cd9-4829-4808-a5e7-90011eb8ee06
  spec:
    clusterName: alder-zshjm
    replicas: 1
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Available
    observedGeneration: 1
    phase: Running
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: MachineDeploymentList
