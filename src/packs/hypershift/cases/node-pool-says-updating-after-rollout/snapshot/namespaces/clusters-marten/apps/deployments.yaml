apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-marten
    resourceVersion: '1559153'
    uid: 0bb967d0-8031-483a-a6ea-a073e65dec9d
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      message: ReplicaSet "control-plane-operator-szlz82w95g" has successfully progressed.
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
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-marten
    resourceVersion: '3635530'
    uid: 75f59520-cc05-4e71-995b-fba8580bfb0f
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      message: ReplicaSet "cluster-api-jf7xxxhnx5" has successfully progressed.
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
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-marten
    resourceVersion: '11827150'
    uid: 08bb7c30-82d0-4732-959c-70b3f21ce01d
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      message: ReplicaSet "capi-provider-kdwr2j6prz" has successfully progressed.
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
    creationTimestamp: '2026-06-22T01:30:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-marten
    resourceVersion: '1220558'
    uid: b2f9fcf3-3cc0-412c-ba28-344ccc0f2e0f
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:e8a16a03f38ac7570f57754c6fffba10768a7da364750dc542011adf1e6c2839
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-22T01:41:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-22T01:30:00Z'
      message: ReplicaSet "kube-apiserver-fdrt6dqjj7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
kind: List
