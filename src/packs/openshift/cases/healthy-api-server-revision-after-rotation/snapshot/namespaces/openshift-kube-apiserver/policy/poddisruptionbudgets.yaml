apiVersion: v1
items:
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: '2025-06-09T06:42:00Z'
    generation: 1
    name: kube-apiserver-guard-pdb
    namespace: openshift-kube-apiserver
    resourceVersion: '9295886'
    uid: 3a6017eb-7fcc-4d45-81dc-18fbc9a09d37
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: guard
  status:
    conditions:
    - lastTransitionTime: '2025-07-19T06:39:00Z'
      message: ''
      reason: InsufficientPods
      status: 'False'
      type: DisruptionAllowed
    currentHealthy: 2
    desiredHealthy: 2
    disruptionsAllowed: 0
    expectedPods: 3
    observedGeneration: 1
kind: List
