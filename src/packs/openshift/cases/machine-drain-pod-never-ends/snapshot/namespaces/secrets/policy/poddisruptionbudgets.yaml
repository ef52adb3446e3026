---
apiVersion: policy/v1
items:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: vault
    namespace: secrets
    uid: e6f274aa-34a6-4b9b-95ad-d0b8d5b7e75b
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: vault
  status:
    conditions:
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      reason: InsufficientPods
      status: 'False'
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 1
    observedGeneration: 1
kind: PodDisruptionBudgetList
