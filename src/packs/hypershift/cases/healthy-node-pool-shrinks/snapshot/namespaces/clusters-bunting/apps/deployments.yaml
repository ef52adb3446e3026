apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-10-13T22:05:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-bunting
    resourceVersion: '4655531'
    uid: 21a5c81b-b800-410a-9d70-b2405ce99aea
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      message: ReplicaSet "control-plane-operator-rrrgz9blgh" has successfully progressed.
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
    creationTimestamp: '2025-10-13T22:05:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-bunting
    resourceVersion: '5724493'
    uid: 7ad18dc2-226e-4cbc-bc43-476b675de018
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      message: ReplicaSet "cluster-api-86vxhlgdnz" has successfully progressed.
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
    creationTimestamp: '2025-10-13T22:05:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-bunting
    resourceVersion: '7067357'
    uid: 4acf2422-9007-4c52-a437-b5d0acbc138a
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      message: ReplicaSet "capi-provider-ng7rx2prnj" has successfully progressed.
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
    creationTimestamp: '2025-10-13T22:05:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-bunting
    resourceVersion: '1978449'
    uid: cd1c508c-c917-4d68-82ea-f5e01e1723ca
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:090ac4031fecba5267bc8aabacf7efd12135114d588d900bc3ebefb7c12f9893
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-11-17T23:31:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-11-17T22:05:00Z'
      message: ReplicaSet "kube-apiserver-4c6t8cbx9t" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
