apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-dunlin
    resourceVersion: '11268555'
    uid: 90770096-b1d6-4f2b-8f56-841417bb0ad2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      message: ReplicaSet "control-plane-operator-26rrwg5gpk" has successfully progressed.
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
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-dunlin
    resourceVersion: '10637186'
    uid: 53ce9129-ab8d-4af9-a4d0-cd31ce1bef13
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      message: ReplicaSet "cluster-api-dh24vhsvqx" has successfully progressed.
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
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-dunlin
    resourceVersion: '4541992'
    uid: dfd59c85-cea5-43f6-b553-e0415e5c4c12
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      message: ReplicaSet "capi-provider-gk7lqsrb5c" has successfully progressed.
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
    creationTimestamp: '2026-06-25T09:40:36Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-dunlin
    resourceVersion: '186667'
    uid: 75a8756f-3608-4dbc-bcdb-3db961ef01d2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-06-25T09:41:36Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-06-25T09:40:36Z'
      message: ReplicaSet "kube-apiserver-rh7k2gjtfl" has successfully progressed.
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
    creationTimestamp: '2026-06-25T09:44:00Z'
    generation: 1
    labels:
      app: cluster-version-operator
    name: cluster-version-operator
    namespace: clusters-dunlin
    resourceVersion: '16088799'
    uid: 04c00783-b209-4787-8b2c-c5935a2b7174
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-version-operator
    template:
      metadata:
        labels:
          app: cluster-version-operator
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:da4afbdb5f8cf0819c65640cf74cde4b12dd5b35457e496424afbb9b552cdc0c
          name: cluster-version-operator
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:44:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-06-25T09:54:00Z'
      message: ReplicaSet "cluster-version-operator-vbsnpbcpnq" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: List
