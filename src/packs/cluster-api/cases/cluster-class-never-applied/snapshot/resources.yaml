apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {creationTimestamp: '2027-01-02T15:33:06Z', generation: 1, name: alder, namespace: team-a, uid: 0b0c3bfb-57f4-44c9-b88b-db38ce86f82d}
spec:
  topology:
    classRef: {name: standard}
    controlPlane: {replicas: 1}
    version: v1.33.1
    workers:
      machineDeployments:
      - {class: default-worker, name: md-0, replicas: 1}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: 'failed to retrieve ClusterClass team-a/standard: ClusterClass.cluster.x-k8s.io "standard" not found', observedGeneration: 1, reason: ReconcileFailed,
    status: 'False', type: TopologyReconciled}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:08Z', message: 'failed to retrieve ClusterClass team-a/standard: ClusterClass.cluster.x-k8s.io "standard" not found', reason: TopologyReconcileFailed, severity: Error,
        status: 'False', type: TopologyReconciled}
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2027-01-02T15:33:03Z'
  labels: {kubernetes.io/metadata.name: team-a}
  name: team-a
  uid: d05ee14a-9b82-4bb8-8e77-fd568332e649
spec:
  finalizers: [kubernetes]
status: {phase: Active}
