apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: version
    uid: aed36774-691f-43cd-802d-53e8608cc54a
  spec:
    channel: stable-4.18
    clusterID: 0e133f7d-4b9f-4ec1-80cf-1654e2683283
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Done applying 4.18.12
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster version is 4.18.12
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: 'Unable to retrieve available updates: Get "https://updates.corp.example/graph": dial tcp 198.51.100.9:443: i/o timeout'
      reason: RemoteFailed
      status: 'False'
      type: RetrievedUpdates
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      version: 4.18.12
    history:
    - completionTime: '2026-02-05T11:20:00Z'
      image: quay.io/openshift-release-dev/ocp-release:4.18.12-multi
      startedTime: '2026-02-05T10:20:00Z'
      state: Completed
      version: 4.18.12
    observedGeneration: 1
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: etcd
    uid: b53e5813-3c4b-42fe-a712-2dc311c51f90
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-etcd
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: kube-apiserver
    uid: 5144fab5-1a6a-4cfc-928a-54a533540a46
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    relatedObjects:
    - group: ''
      name: openshift-kube-apiserver
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: config.openshift.io/v1
  kind: Proxy
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: cluster
    uid: 798425bd-04d2-4f33-a6b1-279962581aa8
  spec:
    httpProxy: http://egress.corp.example:3128
    httpsProxy: http://egress.corp.example:3128
    noProxy: ''
  status:
    httpProxy: http://egress.corp.example:3128
    httpsProxy: http://egress.corp.example:3128
    noProxy: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    name: image-registry
    uid: 0ae0c759-3758-4e40-8bb9-d4b7e63f93a5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: AsExpected
      status: 'True'
      type: Upgradeable
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      message: 'Progressing: Unable to apply resources: failed to sync storage: RequestError: send request failed

        caused by: Head "https://regstore.s3.eu-west-1.amazonaws.com/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      reason: Error
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-17T08:02:00Z'
      message: 'Degraded: failed to sync storage: RequestError: send request failed

        caused by: Head "https://regstore.s3.eu-west-1.amazonaws.com/": tls: failed to verify certificate: x509: certificate signed by unknown authority'
      reason: StorageError
      status: 'True'
      type: Degraded
    relatedObjects:
    - group: ''
      name: openshift-image-registry
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.12
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cluster-image-registry-operator
    name: cluster-image-registry-operator
    namespace: openshift-image-registry
    uid: a362dcf9-44bc-47b2-867c-ab73f28869a0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-image-registry-operator
    template:
      metadata:
        labels:
          app: cluster-image-registry-operator
      spec:
        containers:
        - env:
          - name: HTTP_PROXY
            value: http://egress.corp.example:3128
          - name: HTTPS_PROXY
            value: http://egress.corp.example:3128
          - name: NO_PROXY
            value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
          image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "cluster-image-registry-operator-mzf6knjxm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: cluster-image-registry-operator
      pod-template-hash: mzf6knjxm
    name: cluster-image-registry-operator-mzf6knjxm
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cluster-image-registry-operator
      uid: a362dcf9-44bc-47b2-867c-ab73f28869a0
    uid: 1af057fe-84c2-4915-9df8-8c9ea0d0c96e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cluster-image-registry-operator
        pod-template-hash: mzf6knjxm
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: cluster-image-registry-operator
      pod-template-hash: mzf6knjxm
    name: cluster-image-registry-operator-mzf6knjxm-2snb6
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cluster-image-registry-operator-mzf6knjxm
      uid: 1af057fe-84c2-4915-9df8-8c9ea0d0c96e
    uid: 28d65091-5720-4819-a24e-b2581314600b
  spec:
    containers:
    - env:
      - name: HTTP_PROXY
        value: http://egress.corp.example:3128
      - name: HTTPS_PROXY
        value: http://egress.corp.example:3128
      - name: NO_PROXY
        value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
      image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: image-registry
    name: image-registry
    namespace: openshift-image-registry
    uid: 0963b5c7-acf4-4d0b-9a86-5ea335102583
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
    template:
      metadata:
        labels:
          app: image-registry
      spec:
        containers:
        - env:
          - name: HTTP_PROXY
            value: http://egress.corp.example:3128
          - name: HTTPS_PROXY
            value: http://egress.corp.example:3128
          - name: NO_PROXY
            value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
          image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "image-registry-96bhsdddl" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: image-registry
      pod-template-hash: 96bhsdddl
    name: image-registry-96bhsdddl
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: image-registry
      uid: 0963b5c7-acf4-4d0b-9a86-5ea335102583
    uid: e66c6b6f-5632-4668-8622-3d4b6e87e80b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: image-registry
        pod-template-hash: 96bhsdddl
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: image-registry
      pod-template-hash: 96bhsdddl
    name: image-registry-96bhsdddl-m7vgn
    namespace: openshift-image-registry
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: image-registry-96bhsdddl
      uid: e66c6b6f-5632-4668-8622-3d4b6e87e80b
    uid: 90ce60eb-9450-44d6-b662-e3c5da22d831
  spec:
    containers:
    - env:
      - name: HTTP_PROXY
        value: http://egress.corp.example:3128
      - name: HTTPS_PROXY
        value: http://egress.corp.example:3128
      - name: NO_PROXY
        value: .cluster.local,.svc,10.0.0.0/16,127.0.0.1,localhost
      image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
kind: List
