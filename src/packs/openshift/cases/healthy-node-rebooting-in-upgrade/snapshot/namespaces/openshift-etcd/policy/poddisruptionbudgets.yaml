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
    uid: 07adcd16-dad7-4980-96f8-13d64ea58c40
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: guard
  status:
    conditions:
    - lastTransitionTime: '2026-03-08T10:20:00Z'
      reason: InsufficientPods
      status: 'False'
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 2
    observedGeneration: 1
kind: PodDisruptionBudgetList
