apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2022-03-13T12:00:00Z'
    generation: 1
    labels:
      app: hive-controllers
    name: hive-controllers
    namespace: hive
    resourceVersion: '6165295'
    uid: 7eeb43e9-c0e0-4dfc-a2fa-a8e4a9f4c15b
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
        - image: quay.io/openshift-hive/hive:latest
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2022-03-13T16:19:12Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2022-03-13T12:00:00Z'
      message: ReplicaSet "hive-controllers-jrffxkdmrx" has successfully progressed.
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
    creationTimestamp: '2022-03-13T12:00:00Z'
    generation: 1
    name: hive-controllers-jrffxkdmrx
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: 7eeb43e9-c0e0-4dfc-a2fa-a8e4a9f4c15b
    resourceVersion: '5638708'
    uid: 7ee8df08-b9d8-4f6d-94c9-4461878d36ee
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: jrffxkdmrx
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2021-09-03T12:00:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '6588023'
    uid: 9f3ebe8b-2849-4f1a-8d82-2395d492e8e4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2021-09-03T12:00:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2021-09-03T12:00:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2022-03-22T11:59:30Z'
      lastTransitionTime: '2021-09-03T12:00:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2022-03-13T12:00:00Z'
    labels:
      app: hive-controllers
      pod-template-hash: jrffxkdmrx
    name: hive-controllers-jrffxkdmrx-qffrp
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: hive-controllers-jrffxkdmrx
      uid: 7ee8df08-b9d8-4f6d-94c9-4461878d36ee
    resourceVersion: '9322319'
    uid: 1056f7bb-9290-47ac-96e5-9986d8b755c8
  spec:
    containers:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2022-03-13T16:19:12Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2022-03-13T12:00:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2022-03-13T14:09:36Z'
    phase: Running
    startTime: '2022-03-13T12:00:00Z'
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2022-02-10T12:00:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: steady
    namespace: steady
    resourceVersion: '11337608'
    uid: d628e8e0-f954-458e-a5ff-0b08a023efd9
  spec:
    baseDomain: dev.example
    clusterMetadata:
      clusterID: 36ee9baa-e708-4d9d-8806-7050cc1ce516
      infraID: steady-b52lt
    clusterName: steady
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: aws-creds
        region: us-east-1
    powerState: Running
  status:
    conditions:
    - lastProbeTime: '2022-02-10T12:42:00Z'
      lastTransitionTime: '2022-02-10T12:42:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastProbeTime: '2022-02-10T12:42:00Z'
      lastTransitionTime: '2022-02-10T12:42:00Z'
      message: Provision succeeded
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastProbeTime: '2022-02-10T12:42:00Z'
      lastTransitionTime: '2022-02-10T12:42:00Z'
      message: Cluster is resuming or running, see Ready condition for details
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastProbeTime: '2022-02-10T12:42:00Z'
      lastTransitionTime: '2022-02-10T12:42:00Z'
      message: Cluster is running
      reason: Running
      status: 'True'
      type: Ready
    - lastProbeTime: '2022-02-10T12:42:00Z'
      lastTransitionTime: '2022-02-10T12:42:00Z'
      message: cluster is reachable
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2022-02-10T12:42:00Z'
    powerState: Running
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2022-02-10T12:00:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: demo
    namespace: demo
    resourceVersion: '2477242'
    uid: e7c335fc-a484-4f13-83c5-41ebcdc5c541
  spec:
    baseDomain: dev.example
    clusterMetadata:
      clusterID: 8eba18e6-bc2f-4ade-85d8-c6743393a16d
      infraID: demo-k77s9
    clusterName: demo
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: aws-creds
        region: us-east-1
    powerState: Running
  status:
    conditions:
    - lastProbeTime: '2022-02-10T12:42:00Z'
      lastTransitionTime: '2022-02-10T12:42:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastProbeTime: '2022-02-10T12:42:00Z'
      lastTransitionTime: '2022-02-10T12:42:00Z'
      message: Provision succeeded
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastProbeTime: '2022-03-19T12:00:00Z'
      lastTransitionTime: '2022-03-19T12:00:00Z'
      message: Cluster is resuming or running, see Ready condition for details
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastProbeTime: '2022-03-19T12:00:00Z'
      lastTransitionTime: '2022-03-19T12:00:00Z'
      message: 'Waiting for cluster machines to start. Some machines are not yet running: i-064c1c1f3000033f4 (step 1/4)'
      reason: WaitingForMachines
      status: 'False'
      type: Ready
    - lastProbeTime: '2022-03-19T12:09:00Z'
      lastTransitionTime: '2022-03-19T12:09:00Z'
      message: cluster is reachable
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2022-02-10T12:42:00Z'
    powerState: WaitingForMachines
kind: List
