---
apiVersion: policy/v1
items:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: etcd-guard-pdb
    namespace: openshift-etcd
    uid: 2199785f-67c0-4665-a441-eb181f84ad78
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: guard
  status:
    conditions:
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      reason: SufficientPods
      status: 'True'
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
kind: PodDisruptionBudgetList
