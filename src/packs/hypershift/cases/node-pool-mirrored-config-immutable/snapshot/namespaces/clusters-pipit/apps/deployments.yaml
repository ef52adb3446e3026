apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-04-06T09:20:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-pipit
    resourceVersion: '7168904'
    uid: e84f929b-3f1c-47f6-8ee0-7c54607baaeb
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      message: ReplicaSet "control-plane-operator-9vqtwlggv7" has successfully progressed.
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
    creationTimestamp: '2026-04-06T09:20:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-pipit
    resourceVersion: '15502016'
    uid: 21f80052-b76c-4757-a6ac-530280883c62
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      message: ReplicaSet "cluster-api-xrvlrkzdm6" has successfully progressed.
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
    creationTimestamp: '2026-04-06T09:20:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-pipit
    resourceVersion: '1156621'
    uid: e54a252b-87d6-4a2e-a6e4-57294243c7b1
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      message: ReplicaSet "capi-provider-8nqbrjhlqw" has successfully progressed.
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
    creationTimestamp: '2026-04-06T09:20:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-pipit
    resourceVersion: '14248753'
    uid: 6d8c4b16-eee9-4ebe-b879-12f2b142bb89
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:5879fa30714e83d6b225896e058ee28c550862c3b316eb9a3524008d812d667f
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-05-11T10:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-05-11T09:20:00Z'
      message: ReplicaSet "kube-apiserver-m22mcqm4cz" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
