apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-12-20T10:40:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-siskin
    resourceVersion: '13778290'
    uid: cd90d01b-c693-48cb-8d8b-43bb0a8e52d4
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      message: ReplicaSet "control-plane-operator-mlhh9d7j9h" has successfully progressed.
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
    creationTimestamp: '2025-12-20T10:40:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-siskin
    resourceVersion: '707854'
    uid: 46fbc50d-d0a1-477b-a5cd-c27eded84446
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      message: ReplicaSet "cluster-api-8q6m4gjc4p" has successfully progressed.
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
    creationTimestamp: '2025-12-20T10:40:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-siskin
    resourceVersion: '7872161'
    uid: 3b33a96c-5a13-4df0-9a6f-4e7dc6a01350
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      message: ReplicaSet "capi-provider-2sk4hxsmzj" has successfully progressed.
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
    creationTimestamp: '2025-12-20T10:40:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-siskin
    resourceVersion: '8056957'
    uid: 40020a33-2eac-490e-99d3-6add9d35d692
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:4b5c3d377dbec01d64d268dc139713a6f6d75b73db24f30670ddc5a8e31d475a
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-01-24T12:06:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-01-24T10:40:00Z'
      message: ReplicaSet "kube-apiserver-8j6bmjj88z" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
