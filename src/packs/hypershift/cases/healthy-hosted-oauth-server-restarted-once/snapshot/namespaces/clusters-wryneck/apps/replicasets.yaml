apiVersion: v1
items:
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    name: control-plane-operator-7z8g4jql7c
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: 5a835b96-8284-4747-a14d-c60b1dca0583
    resourceVersion: '12622566'
    uid: f63fa3d0-40ca-4653-b00b-c093bdce3503
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: 7z8g4jql7c
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    name: cluster-api-cnqfw4frt4
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-api
      uid: 13e5aa91-3c42-4274-b95a-d941d896eba2
    resourceVersion: '181686'
    uid: 5460ceff-45af-4840-85b9-ee4dc7ac1bfb
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
        pod-template-hash: cnqfw4frt4
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    name: capi-provider-d785chfdr2
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-provider
      uid: 2656ce5f-b126-441d-8961-828f0ee88e92
    resourceVersion: '13952084'
    uid: 2308a32c-14dd-400e-a863-6b7e526e7cc6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
        pod-template-hash: d785chfdr2
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    name: kube-apiserver-dl2cb7mp9l
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: b7c0e1a5-1a70-4ec3-a904-98ae62924340
    resourceVersion: '11979773'
    uid: 7289ec65-687e-42ca-9cb1-464f81753af8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: dl2cb7mp9l
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-07-06T08:12:48Z'
    generation: 1
    name: openshift-oauth-apiserver-c7lnrklvdj
    namespace: clusters-wryneck
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: openshift-oauth-apiserver
      uid: 12db3462-8cc9-4533-90f9-6b0cbea44274
    resourceVersion: '13861006'
    uid: 53af7788-4141-4f7d-98db-9c79b77762fe
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openshift-oauth-apiserver
        pod-template-hash: c7lnrklvdj
  status:
    observedGeneration: 1
    replicas: 1
kind: List
