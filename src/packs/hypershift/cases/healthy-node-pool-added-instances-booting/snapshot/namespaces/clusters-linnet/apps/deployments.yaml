apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-linnet
    resourceVersion: '9631345'
    uid: c636c7a0-9e53-4936-888f-655f922ec513
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
    template:
      metadata:
        labels:
          app: control-plane-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      message: ReplicaSet "control-plane-operator-nlgx2d6k8w" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-linnet
    resourceVersion: '3232144'
    uid: 0280feaf-303c-48c6-8ad5-f61cf8052dc6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-api
    template:
      metadata:
        labels:
          app: cluster-api
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      message: ReplicaSet "cluster-api-lb5bx7mmlt" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-linnet
    resourceVersion: '8881201'
    uid: 381d90d0-b442-4825-b658-8e959d1aafdc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-provider
    template:
      metadata:
        labels:
          app: capi-provider
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      message: ReplicaSet "capi-provider-7gkmwlhh8k" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-12-06T18:07:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-linnet
    resourceVersion: '4307534'
    uid: 13eb6846-2300-428a-9d8e-0256c0f80d68
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
    template:
      metadata:
        labels:
          app: kube-apiserver
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:1f1016961b8d9bfe10fe38f8f41b0d1a26eee3c5fa47c6005b7554511f08f321
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-12-06T19:29:05Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-12-06T18:07:00Z'
      message: ReplicaSet "kube-apiserver-vzcgtztxkn" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
