apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {deployment.kubernetes.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:31:46Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: infrastructure-docker}
  name: capd-controller-manager
  namespace: capd-system
  uid: 359a87fd-3473-48ec-911c-78ba17878c19
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels: {cluster.x-k8s.io/provider: infrastructure-docker}
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    type: RollingUpdate
  template:
    metadata:
      labels: {cluster.x-k8s.io/provider: infrastructure-docker}
    spec:
      containers:
      - {image: 'registry.example.com/capd-controller-manager:v1.13', name: manager}
      nodeName: management
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:31:48Z', lastUpdateTime: '2027-01-02T15:31:48Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:31:46Z', lastUpdateTime: '2027-01-02T15:31:48Z', message: ReplicaSet "capd-controller-manager-6857fcf797" has successfully progressed., reason: NewReplicaSetAvailable,
    status: 'True', type: Progressing}
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {deployment.kubernetes.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:31:44Z'
  generation: 2
  labels: {cluster.x-k8s.io/provider: bootstrap-kubeadm}
  name: capi-kubeadm-bootstrap-controller-manager
  namespace: capi-kubeadm-bootstrap-system
  uid: 21cfe486-2e7b-4322-8d13-e3ab3ebf5817
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 10
  selector:
    matchLabels: {cluster.x-k8s.io/provider: bootstrap-kubeadm}
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    type: RollingUpdate
  template:
    metadata:
      labels: {cluster.x-k8s.io/provider: bootstrap-kubeadm}
    spec:
      containers:
      - {image: 'registry.example.com/capi-kubeadm-bootstrap-controller-manager:v1.13', name: manager}
      nodeName: management
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:31:49Z', lastUpdateTime: '2027-01-02T15:31:49Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
  - {lastTransitionTime: '2027-01-02T15:31:44Z', lastUpdateTime: '2027-01-02T15:31:49Z', message: ReplicaSet "capi-kubeadm-bootstrap-controller-manager-7fff79c57c" has successfully progressed., reason: NewReplicaSetAvailable,
    status: 'True', type: Progressing}
  observedGeneration: 2
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {deployment.kubernetes.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:31:45Z'
  generation: 5
  labels: {cluster.x-k8s.io/provider: control-plane-kubeadm}
  name: capi-kubeadm-control-plane-controller-manager
  namespace: capi-kubeadm-control-plane-system
  uid: d6406cdb-d2d7-40e1-a6c2-d0694da323c0
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels: {cluster.x-k8s.io/provider: control-plane-kubeadm}
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    type: RollingUpdate
  template:
    metadata:
      labels: {cluster.x-k8s.io/provider: control-plane-kubeadm}
    spec:
      containers:
      - {image: 'registry.example.com/capi-kubeadm-control-plane-controller-manager:v1.13', name: manager}
      nodeName: management
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:31:45Z', lastUpdateTime: '2027-01-02T15:31:49Z', message: ReplicaSet "capi-kubeadm-control-plane-controller-manager-5668f96fc" has successfully progressed., reason: NewReplicaSetAvailable,
    status: 'True', type: Progressing}
  - {lastTransitionTime: '2027-01-02T16:19:32Z', lastUpdateTime: '2027-01-02T16:19:32Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
  observedGeneration: 5
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {deployment.kubernetes.io/revision: '1'}
  creationTimestamp: '2027-01-02T15:31:43Z'
  generation: 5
  labels: {cluster.x-k8s.io/provider: cluster-api}
  name: capi-controller-manager
  namespace: capi-system
  uid: 743d122c-d3c0-4d22-ab76-4d8911ae8151
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels: {cluster.x-k8s.io/provider: cluster-api}
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    type: RollingUpdate
  template:
    metadata:
      labels: {cluster.x-k8s.io/provider: cluster-api}
    spec:
      containers:
      - {image: 'registry.example.com/capi-controller-manager:v1.13', name: manager}
      nodeName: management
status:
  availableReplicas: 1
  conditions:
  - {lastTransitionTime: '2027-01-02T15:31:43Z', lastUpdateTime: '2027-01-02T15:31:49Z', message: ReplicaSet "capi-controller-manager-565c76cff" has successfully progressed., reason: NewReplicaSetAvailable,
    status: 'True', type: Progressing}
  - {lastTransitionTime: '2027-01-02T16:19:32Z', lastUpdateTime: '2027-01-02T16:19:32Z', message: Deployment has minimum availability., reason: MinimumReplicasAvailable, status: 'True', type: Available}
  observedGeneration: 5
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2027-01-02T15:31:46Z'
  generateName: capd-controller-manager-6857fcf797-
  generation: 1
  labels: {cluster.x-k8s.io/provider: infrastructure-docker, pod-template-hash: 6857fcf797}
  name: capd-controller-manager-6857fcf797-wkptc
  namespace: capd-system
  ownerReferences:
  - {apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: capd-controller-manager-6857fcf797, uid: 22386308-cdcc-4703-b873-47b0e5360250}
  uid: 33197451-e549-4452-876f-8cd33509a4a3
spec:
  containers:
  - {image: 'registry.example.com/capd-controller-manager:v1.13', name: manager}
  nodeName: management
status:
  conditions:
  - {lastProbeTime: null, lastTransitionTime: '2027-01-02T15:31:48Z', status: 'True', type: Ready}
  containerStatuses:
  - image: registry.example.com/capd-controller-manager:v1.13
    imageID: ''
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    started: true
    state:
      running: {startedAt: '2027-01-02T15:31:48Z'}
  phase: Running
  qosClass: BestEffort
  startTime: '2027-01-02T15:31:48Z'
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2027-01-02T16:19:31Z'
  generateName: capi-kubeadm-control-plane-controller-manager-5668f96fc-
  generation: 1
  labels: {cluster.x-k8s.io/provider: control-plane-kubeadm, pod-template-hash: 5668f96fc}
  name: capi-kubeadm-control-plane-controller-manager-5668f96fc-xj5mh
  namespace: capi-kubeadm-control-plane-system
  ownerReferences:
  - {apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: capi-kubeadm-control-plane-controller-manager-5668f96fc, uid: 6c218544-0260-491b-8957-cb0349cc8091}
  uid: f6809571-632a-4abe-9678-92afe5194f2a
spec:
  containers:
  - {image: 'registry.example.com/capi-kubeadm-control-plane-controller-manager:v1.13', name: manager}
  nodeName: management
status:
  conditions:
  - {lastProbeTime: null, lastTransitionTime: '2027-01-02T16:19:32Z', status: 'True', type: Ready}
  containerStatuses:
  - image: registry.example.com/capi-kubeadm-control-plane-controller-manager:v1.13
    imageID: ''
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    started: true
    state:
      running: {startedAt: '2027-01-02T16:19:32Z'}
  phase: Running
  qosClass: BestEffort
  startTime: '2027-01-02T16:19:32Z'
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2027-01-02T16:19:30Z'
  generateName: capi-controller-manager-565c76cff-
  generation: 1
  labels: {cluster.x-k8s.io/provider: cluster-api, pod-template-hash: 565c76cff}
  name: capi-controller-manager-565c76cff-n92kr
  namespace: capi-system
  ownerReferences:
  - {apiVersion: apps/v1, blockOwnerDeletion: true, controller: true, kind: ReplicaSet, name: capi-controller-manager-565c76cff, uid: aab43d68-6918-456f-b6b5-c61abbba9696}
  uid: 0ff2a8de-dc73-40c9-8f23-82f5c3ed6c05
spec:
  containers:
  - {image: 'registry.example.com/capi-controller-manager:v1.13', name: manager}
  nodeName: management
status:
  conditions:
  - {lastProbeTime: null, lastTransitionTime: '2027-01-02T16:19:32Z', status: 'True', type: Ready}
  containerStatuses:
  - image: registry.example.com/capi-controller-manager:v1.13
    imageID: ''
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    started: true
    state:
      running: {startedAt: '2027-01-02T16:19:32Z'}
  phase: Running
  qosClass: BestEffort
  startTime: '2027-01-02T16:19:32Z'
