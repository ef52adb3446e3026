apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    name: control-plane-operator-nlgx2d6k8w
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: c636c7a0-9e53-4936-888f-655f922ec513
    resourceVersion: '7102205'
    uid: 8d41bf10-414d-4851-8894-f9c07e8eb892
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: nlgx2d6k8w
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    name: cluster-api-lb5bx7mmlt
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 0280feaf-303c-48c6-8ad5-f61cf8052dc6
    resourceVersion: '3602532'
    uid: 345ac515-8984-479e-859a-837e1c032f74
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: lb5bx7mmlt
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    name: capi-provider-7gkmwlhh8k
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 381d90d0-b442-4825-b658-8e959d1aafdc
    resourceVersion: '16078890'
    uid: 3275ac63-ac6f-49bf-8600-795ce6ee18d1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: 7gkmwlhh8k
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    name: kube-apiserver-vzcgtztxkn
    namespace: clusters-linnet
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: 13eb6846-2300-428a-9d8e-0256c0f80d68
    resourceVersion: '13011724'
    uid: fa5923ea-e13c-4c67-93ed-f1f03f12fc55
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: vzcgtztxkn
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
kind: List
