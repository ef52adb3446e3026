apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-10-13T22:05:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
    name: bunting-workers-pbn5d-6hrnl
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bunting-workers-pbn5d-6hrnl
      uid: 64619da7-f023-4047-a483-a8226d5a2860
    resourceVersion: '959542'
    uid: 47944c01-1a66-45b6-ac02-5036627bb2da
  spec:
    providerID: aws:///eu-west-1a/i-0f086956b007e1a67
  status:
    conditions:
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-10-13T22:05:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
    name: bunting-workers-pbn5d-vsmhs
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bunting-workers-pbn5d-vsmhs
      uid: 125cc66b-ae46-4a5c-9dbc-af3731544ffd
    resourceVersion: '777940'
    uid: 5406b0c7-9667-43fc-8d09-41fa345d382f
  spec:
    providerID: aws:///eu-west-1a/i-051523d703fcdbd60
  status:
    conditions:
    - lastTransitionTime: '2025-10-13T22:09:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-10-13T22:05:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2025-11-20T22:01:12Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: bunting-cc5nq
    name: bunting-workers-pbn5d-ptl2c
    namespace: clusters-bunting
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: bunting-workers-pbn5d-ptl2c
      uid: bde81fd7-70ef-44c6-9719-5834b0e84462
    resourceVersion: '12352271'
    uid: 97e48c5f-7809-40cc-a82c-764d6bb8b20e
  spec:
    providerID: aws:///eu-west-1a/i-0e2d8752f67141110
  status:
    conditions:
    - lastTransitionTime: '2025-11-20T22:01:12Z'
      reason: Deleting
      severity: Info
      status: 'False'
      type: Ready
    instanceState: shutting-down
    ready: true
kind: List
