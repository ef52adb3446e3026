apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: operator
      name: operator
    name: operator
    namespace: hypershift
    uid: 2aaa0625-f128-4b9f-90f9-94692537ceab
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
    template:
      metadata:
        labels:
          app: operator
          name: operator
      spec:
        containers:
        - image: registry.corp.example/mirror/operator:v1
          name: operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: ReplicaSet "operator-lvb6c4d4t" has successfully progressed.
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
      app: operator
      name: operator
      pod-template-hash: lvb6c4d4t
    name: operator-lvb6c4d4t
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: operator
      uid: 2aaa0625-f128-4b9f-90f9-94692537ceab
    uid: dd3f46a7-3e04-4a7a-a75f-d2b5bf6f0cd0
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: operator
        name: operator
        pod-template-hash: lvb6c4d4t
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: operator
      name: operator
      pod-template-hash: lvb6c4d4t
    name: operator-lvb6c4d4t-dg2ds
    namespace: hypershift
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: operator-lvb6c4d4t
      uid: dd3f46a7-3e04-4a7a-a75f-d2b5bf6f0cd0
    uid: e5b180cc-381d-4400-89dc-afa0be9aca96
  spec:
    containers:
    - image: registry.corp.example/mirror/operator:v1
      name: operator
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
    - image: registry.corp.example/mirror/operator:v1
      name: operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-02-05T10:20:00Z'
    phase: Running
    startTime: '2026-02-05T10:20:00Z'
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedCluster
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: fen
    namespace: clusters
    uid: c75d1c9f-3fe9-4f52-b327-aab2195098d0
  spec:
    infraID: fen-skt7d
    platform:
      type: AWS
    pullSecret:
      name: fen-pull-secret
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidConfiguration
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationActive
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ReconciliationSucceeded
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: IgnitionEndpointAvailable
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionProgressing
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: Condition not found in the CVO.
      reason: StatusUnknown
      status: Unknown
      type: ClusterVersionSucceeding
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: Waiting for hosted control plane kubeconfig to be created
      reason: KubeconfigWaitingForCreate
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:14:00Z'
      message: Waiting for Kube APIServer deployment to become available
      reason: WaitingForAvailable
      status: 'False'
      type: KubeAPIServerAvailable
    version:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        version: 4.19.9
      history:
      - completionTime: null
        image: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
        startedTime: '2026-03-17T09:10:00Z'
        state: Partial
        version: 4.19.9
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      hypershift.openshift.io/hosted-control-plane: 'true'
      kubernetes.io/metadata.name: clusters-fen
    name: clusters-fen
    uid: ac8656fe-5a0a-46bb-b866-972d2682efd8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/fen
    creationTimestamp: '2026-03-17T09:10:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: fen
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: fen-skt7d
      uid: 35afe7ed-484f-4e55-85a1-bd2190c4ce75
    uid: af32053b-6351-4c31-b105-97bf8a60cc33
  spec:
    infraID: fen-skt7d
    platform:
      type: AWS
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.9-multi
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseInfo
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      message: External DNS is not configured
      reason: StatusUnknown
      status: Unknown
      type: ExternalDNSReachable
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: Waiting for hosted control plane kubeconfig to be created
      reason: KubeconfigWaitingForCreate
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:14:00Z'
      message: Waiting for Kube APIServer deployment to become available
      reason: WaitingForAvailable
      status: 'False'
      type: KubeAPIServerAvailable
    initialized: false
    ready: false
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata:
    annotations:
      cluster.x-k8s.io/managed-by: external
      hypershift.openshift.io/cluster: clusters/fen
    creationTimestamp: '2026-03-17T09:10:00Z'
    generation: 1
    name: fen
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: fen-skt7d
      uid: 35afe7ed-484f-4e55-85a1-bd2190c4ce75
    uid: 698c43ef-906f-401f-a24c-a300fd541dd4
  spec: {}
  status:
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/fen
    creationTimestamp: '2026-03-17T09:10:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: fen-skt7d
    namespace: clusters-fen
    uid: 35afe7ed-484f-4e55-85a1-bd2190c4ce75
  spec:
    controlPlaneRef:
      apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedControlPlane
      name: fen
      namespace: clusters-fen
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSCluster
      name: fen
      namespace: clusters-fen
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      reason: WaitingForControlPlane
      severity: Info
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      message: Waiting for control plane provider to indicate the control plane has been initialized
      reason: WaitingForControlPlaneProviderInitialized
      severity: Info
      status: 'False'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-17T09:11:00Z'
      status: 'True'
      type: InfrastructureReady
    infrastructureReady: true
    phase: Provisioned
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    generation: 1
    labels:
      app: control-plane-operator
    name: control-plane-operator
    namespace: clusters-fen
    uid: cec35473-6103-4acb-a1cb-1abbc91fed0f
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
        - image: registry.corp.example/mirror/control-plane-operator:v1
          name: control-plane-operator
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      message: ReplicaSet "control-plane-operator-8h9c8xctd" has successfully progressed.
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
    creationTimestamp: '2026-03-17T09:10:00Z'
    generation: 1
    labels:
      app: control-plane-operator
      pod-template-hash: 8h9c8xctd
    name: control-plane-operator-8h9c8xctd
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: control-plane-operator
      uid: cec35473-6103-4acb-a1cb-1abbc91fed0f
    uid: 68ba9c15-aeab-4a84-b6ea-f6400d156b85
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: control-plane-operator
        pod-template-hash: 8h9c8xctd
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    labels:
      app: control-plane-operator
      pod-template-hash: 8h9c8xctd
    name: control-plane-operator-8h9c8xctd-dxt4m
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: control-plane-operator-8h9c8xctd
      uid: 68ba9c15-aeab-4a84-b6ea-f6400d156b85
    uid: 75b6d3e1-ff3c-4123-9ad4-ced122c5e036
  spec:
    containers:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T09:10:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/control-plane-operator:v1
      name: control-plane-operator
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T09:10:00Z'
    phase: Running
    startTime: '2026-03-17T09:10:00Z'
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    generation: 1
    name: etcd
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: HostedControlPlane
      name: fen
      uid: af32053b-6351-4c31-b105-97bf8a60cc33
    uid: 33a1390a-3e10-45af-838a-d9a54263b7bd
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: etcd
    template:
      metadata:
        labels:
          app: etcd
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    currentReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    labels:
      app: etcd
    name: etcd-0
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: etcd
      uid: 33a1390a-3e10-45af-838a-d9a54263b7bd
    uid: 8f7297ef-c135-4086-8ee1-993a6411b21a
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:12:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T09:12:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T09:12:00Z'
    phase: Running
    startTime: '2026-03-17T09:12:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-17T09:14:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: HostedControlPlane
      name: fen
      uid: af32053b-6351-4c31-b105-97bf8a60cc33
    uid: d18b6bd1-926f-4b73-a876-c6b528da2a3c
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
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:14:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-03-17T09:24:00Z'
      message: ReplicaSet "kube-apiserver-wxsw5hcn4" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    - lastTransitionTime: '2026-03-17T09:14:00Z'
      message: 'pods "kube-apiserver-6b9d-" is forbidden: exceeded quota: tenant-limits, requested: requests.memory=2Gi, used: requests.memory=3500Mi, limited: requests.memory=4Gi'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    observedGeneration: 1
    unavailableReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2026-03-17T09:14:00Z'
    generation: 1
    labels:
      app: kube-apiserver
      pod-template-hash: wxsw5hcn4
    name: kube-apiserver-wxsw5hcn4
    namespace: clusters-fen
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: kube-apiserver
      uid: d18b6bd1-926f-4b73-a876-c6b528da2a3c
    uid: 3434d611-ffc7-4fda-9d00-8cf2759d3e53
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: kube-apiserver
        pod-template-hash: wxsw5hcn4
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:14:00Z'
      message: 'pods "kube-apiserver-6b9d-" is forbidden: exceeded quota: tenant-limits, requested: requests.memory=2Gi, used: requests.memory=3500Mi, limited: requests.memory=4Gi'
      reason: FailedCreate
      status: 'True'
      type: ReplicaFailure
    replicas: 0
- apiVersion: v1
  kind: ResourceQuota
  metadata:
    creationTimestamp: '2026-03-17T09:10:00Z'
    name: tenant-limits
    namespace: clusters-fen
    uid: ab2dc6fe-9a86-4021-ae4e-726c81a6106c
  spec:
    hard:
      requests.memory: 4Gi
  status:
    hard:
      requests.memory: 4Gi
    used:
      requests.memory: 3500Mi
kind: List
