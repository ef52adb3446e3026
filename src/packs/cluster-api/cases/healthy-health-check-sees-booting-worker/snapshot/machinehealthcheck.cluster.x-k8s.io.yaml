apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineHealthCheck
  metadata:
    name: dove-workers
    uid: 4c585a80-cf92-4925-9a62-13261a7ce272
    creationTimestamp: '2026-08-20T09:46:41Z'
    namespace: clusters
  spec:
    clusterName: dove
    maxUnhealthy: 100%
    nodeStartupTimeout: 10m
    selector:
      matchLabels:
        cluster.x-k8s.io/cluster-name: dove
  status:
    expectedMachines: 3
    currentHealthy: 2
    remediationsAllowed: 2
    conditions:
    - type: RemediationAllowed
      status: 'True'
      lastTransitionTime: '2026-08-20T09:46:41Z'
