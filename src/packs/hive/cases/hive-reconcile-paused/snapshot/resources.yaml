apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      app: hive-controllers
    name: hive-controllers
    namespace: hive
    uid: a9f88711-dff8-4a87-a01f-f45a04f2d50c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
    template:
      metadata:
        labels:
          app: hive-controllers
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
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
      message: ReplicaSet "hive-controllers-vkcc6g9vc" has successfully progressed.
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
      app: hive-controllers
      pod-template-hash: vkcc6g9vc
    name: hive-controllers-vkcc6g9vc
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: a9f88711-dff8-4a87-a01f-f45a04f2d50c
    uid: 5b167806-aa44-4d5d-a7e9-6b91fbe26b51
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: vkcc6g9vc
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      app: hive-controllers
      pod-template-hash: vkcc6g9vc
    name: hive-controllers-vkcc6g9vc-bbkpt
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: hive-controllers-vkcc6g9vc
      uid: 5b167806-aa44-4d5d-a7e9-6b91fbe26b51
    uid: 316ad1ad-ef7d-4fc3-9153-fd3135e754fe
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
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
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: stage-wren
    name: stage-wren
    uid: 6a7102f3-423e-4fd5-b78f-18d4386d395f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: stage-wren
    namespace: stage-wren
    uid: edfaf721-f066-4783-90f1-a678fd5cf6e3
  spec:
    baseDomain: ci.corp.example
    clusterName: stage-wren
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: stage-wren-aws-creds
        region: us-east-2
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionNotStopped
      status: 'False'
      type: ProvisionStopped
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Running
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2026-02-05T11:05:00Z'
    powerState: Running
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      kubernetes.io/metadata.name: qe-stint
    name: qe-stint
    uid: e15dbefe-7b65-4f81-bfa8-91efdef08f1f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    annotations:
      hive.openshift.io/reconcile-pause: 'true'
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:00:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: qe-stint
    namespace: qe-stint
    uid: e788c4ab-d351-442c-a13c-dc5cd73b83d6
  spec:
    baseDomain: ci.corp.example
    clusterName: qe-stint
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: qe-stint-aws-creds
        region: us-east-2
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionNotStopped
      status: 'False'
      type: ProvisionStopped
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Running
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2026-02-05T11:05:00Z'
    powerState: Running
kind: List
