apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: alder-a-7fd9c-f2c8x
    uid: 0d0b6a71-98a8-4e25-b0ea-66f2b84941a7
    creationTimestamp: '2026-08-25T06:14:41Z'
    namespace: clusters-alder
    labels:
      cluster.x-k8s.io/cluster-name: alder
      cluster.x-k8s.io/deployment-name: alder-a
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: alder-a-7fd9c-f2c8x
      uid: cbb6dfc5-b61d-4f33-abf9-b51886934f6f
      controller: true
      blockOwnerDeletion: true
    deletionTimestamp: '2026-10-04T06:11:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    providerID: aws:///4e4816bc4d7623b36
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-04T06:11:41Z'
      reason: Deleting
      severity: Info
    - type: InstanceReady
      status: 'False'
      lastTransitionTime: '2026-10-04T06:11:41Z'
      reason: Deleting
      severity: Info
    instanceState: shutting-down
