apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-25T13:45:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-serin
    resourceVersion: '15818547'
    uid: 7467abee-6714-489b-8a48-3bdbbd9f2a00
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      message: ReplicaSet "control-plane-operator-fl44nc7s66" has successfully progressed.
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
    creationTimestamp: '2026-03-25T13:45:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-serin
    resourceVersion: '8932079'
    uid: 8a4a4b69-ea24-4a8b-bf35-f606de525623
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      message: ReplicaSet "cluster-api-87k7526bj7" has successfully progressed.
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
    creationTimestamp: '2026-03-25T13:45:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-serin
    resourceVersion: '5114939'
    uid: 47c975b5-482a-44dd-83e7-feb6fa39059f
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      message: ReplicaSet "capi-provider-kxcpnbkpnd" has successfully progressed.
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
    creationTimestamp: '2026-03-25T13:45:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-serin
    resourceVersion: '3287466'
    uid: 02389b79-cd47-4964-97dd-0178cdb8c8a2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:fa80323e45ac0f58cdf32d999e5842f1784b636637b336b3260b59e5542c06f7
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-04-29T15:11:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-29T13:45:00Z'
      message: ReplicaSet "kube-apiserver-n5phxkxzhm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
