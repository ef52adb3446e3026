apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2025-12-09T14:25:19Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
    name: linnet-batch-87k76-bpw28
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: linnet-batch-87k76-bpw28
      uid: 56fcc805-2c92-44c7-ab44-420371ba36f4
    resourceVersion: '8497190'
    uid: bd03be24-3671-4ea6-a9a0-b28645fdf99d
  spec:
    providerID: azure:///subscriptions/9fae0029-12d6-4943-8362-a8673ee95bad/resourceGroups/linnet-j4g9w/providers/Microsoft.Compute/virtualMachines/linnet-batch-87k76-bpw28
  status:
    conditions:
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureMachine
  metadata:
    creationTimestamp: '2025-12-09T14:25:19Z'
    finalizers:
    - azuremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: linnet-j4g9w
    name: linnet-batch-87k76-wj7ff
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: linnet-batch-87k76-wj7ff
      uid: 86c25338-6fe6-4704-9126-2c99108b5366
    resourceVersion: '14792855'
    uid: ad5aab92-f730-4f06-9229-f8e98580d86f
  spec:
    providerID: azure:///subscriptions/9fae0029-12d6-4943-8362-a8673ee95bad/resourceGroups/linnet-j4g9w/providers/Microsoft.Compute/virtualMachines/linnet-batch-87k76-wj7ff
  status:
    conditions:
    - lastTransitionTime: '2025-12-09T14:26:27Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
