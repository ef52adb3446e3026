apiVersion: v1
kind: List
items:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    name: web
    uid: ca4f48e3-95d3-4d52-b7b2-7b0939d5e324
    creationTimestamp: '2026-08-21T01:51:41Z'
    namespace: shop
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: web
  status:
    disruptionsAllowed: 0
    currentHealthy: 1
    desiredHealthy: 1
    expectedPods: 1
    conditions:
    - type: DisruptionAllowed
      status: 'False'
      lastTransitionTime: '2026-08-21T01:51:41Z'
      reason: InsufficientPods
