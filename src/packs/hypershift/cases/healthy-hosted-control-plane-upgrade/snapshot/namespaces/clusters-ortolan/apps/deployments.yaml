apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-09-06T17:20:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-ortolan
    resourceVersion: '1965678'
    uid: 64db2d58-f32b-48ff-b9e3-2a0d5cd10d07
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      message: ReplicaSet "control-plane-operator-x569qqvbbd" has successfully progressed.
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
    creationTimestamp: '2025-09-06T17:20:00Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-ortolan
    resourceVersion: '2242273'
    uid: f720c22f-4b56-49e1-a1d6-9748761cfde3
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      message: ReplicaSet "cluster-api-wxl9n57f9t" has successfully progressed.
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
    creationTimestamp: '2025-09-06T17:20:00Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-ortolan
    resourceVersion: '4006494'
    uid: f5f6016d-4832-4b71-9390-8248f2586b59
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      message: ReplicaSet "capi-provider-xm8nnqhszd" has successfully progressed.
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
    creationTimestamp: '2025-09-06T17:20:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-ortolan
    resourceVersion: '3851482'
    uid: 85c37b27-9159-4087-b648-d671a6f6e21b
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2025-10-11T18:46:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-10-11T17:20:00Z'
      message: ReplicaSet "kube-apiserver-cb6phhdjj2" has successfully progressed.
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
    creationTimestamp: '2025-09-04T17:20:00Z'
    generation: 1
    labels:
      app: packageserver
    name: packageserver
    namespace: clusters-ortolan
    resourceVersion: '10342652'
    uid: 1206a7c9-7af3-4835-9d8c-730222532d3c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: packageserver
    template:
      metadata:
        labels:
          app: packageserver
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:8eee7222d281274efc239f6b63bdfab197fb446fb8967990f120b16d48a29549
          name: packageserver
  status:
    conditions:
    - lastTransitionTime: '2025-10-14T17:18:30Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2025-10-14T17:18:30Z'
      message: ReplicaSet "packageserver-zjtktnh5wx" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: List
