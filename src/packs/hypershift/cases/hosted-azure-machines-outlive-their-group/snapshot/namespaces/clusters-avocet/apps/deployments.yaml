apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-26T15:30:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-avocet
    resourceVersion: '12536073'
    uid: b2bb6e86-a6f3-40a2-9114-76239c777b2e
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      message: ReplicaSet "control-plane-operator-q6qsmlft2c" has successfully progressed.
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
    creationTimestamp: '2026-04-26T15:30:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-avocet
    resourceVersion: '16414267'
    uid: 014efac1-b317-435b-b753-689d45d25534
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      message: ReplicaSet "cluster-api-9wvchkf2w7" has successfully progressed.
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
    creationTimestamp: '2026-04-26T15:30:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-avocet
    resourceVersion: '5659727'
    uid: a1274470-efdd-489a-92e7-90a1f714b666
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      message: ReplicaSet "capi-provider-s82wp7vmld" has successfully progressed.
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
    creationTimestamp: '2026-04-26T15:30:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-avocet
    resourceVersion: '11213647'
    uid: c8b2f1bc-8d88-4a17-8ec4-e2a675ebb9f1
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:aaa3efd6e44e8446a9bbb8f36d90390315529f1a8dc9416d4dbac6ca162ccbd9
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-31T16:56:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-31T15:30:00Z'
      message: ReplicaSet "kube-apiserver-jbjf8j58nj" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
