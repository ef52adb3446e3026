apiVersion: v1
kind: List
items:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: ledger
    uid: 6b94880f-9750-4bd5-a317-fab52a8fadc7
    creationTimestamp: '2026-10-09T19:38:41Z'
    namespace: shop
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: ledger
  status:
    disruptionsAllowed: 0
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 1
    conditions:
    - type: DisruptionAllowed
      status: 'False'
      lastTransitionTime: '2026-10-09T19:38:41Z'
      reason: InsufficientPods
