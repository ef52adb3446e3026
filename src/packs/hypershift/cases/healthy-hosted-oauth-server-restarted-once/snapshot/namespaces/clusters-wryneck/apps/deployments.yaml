apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-wryneck
    resourceVersion: '2374090'
    uid: 5a835b96-8284-4747-a14d-c60b1dca0583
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      message: ReplicaSet "control-plane-operator-7z8g4jql7c" has successfully progressed.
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
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    labels:
      app: cluster-api
    name: cluster-api
    namespace: clusters-wryneck
    resourceVersion: '10862001'
    uid: 13e5aa91-3c42-4274-b95a-d941d896eba2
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      message: ReplicaSet "cluster-api-cnqfw4frt4" has successfully progressed.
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
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    labels:
      app: capi-provider
    name: capi-provider
    namespace: clusters-wryneck
    resourceVersion: '10237561'
    uid: 2656ce5f-b126-441d-8961-828f0ee88e92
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      message: ReplicaSet "capi-provider-d785chfdr2" has successfully progressed.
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
    creationTimestamp: '2026-07-06T08:09:15Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-wryneck
    resourceVersion: '15866336'
    uid: b7c0e1a5-1a70-4ec3-a904-98ae62924340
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
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
          name: kube-apiserver
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:21Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-07-06T08:09:15Z'
      message: ReplicaSet "kube-apiserver-dl2cb7mp9l" has successfully progressed.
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
    creationTimestamp: '2026-07-06T08:12:48Z'
    generation: 1
    labels:
      app: openshift-oauth-apiserver
    name: openshift-oauth-apiserver
    namespace: clusters-wryneck
    resourceVersion: '5647457'
    uid: 12db3462-8cc9-4533-90f9-6b0cbea44274
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: openshift-oauth-apiserver
    template:
      metadata:
        labels:
          app: openshift-oauth-apiserver
      spec:
        containers:
        - image: quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:ce6560b9e7c927f47443a427f849ceed56c7e481dc149036aae935b1ed3a7857
          name: openshift-oauth-apiserver
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:12:48Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-07-06T08:12:48Z'
      message: ReplicaSet "openshift-oauth-apiserver-c7lnrklvdj" is progressing.
      reason: ReplicaSetUpdated
      status: 'True'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
kind: List
