apiVersion: v1
items:
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: healthy
    name: docs
    namespace: garden-lab
    resourceVersion: '12702139'
    uid: 70a9e7c5-a1b6-43f1-be1e-81eff723f114
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: false
    kubernetes:
      version: 1.18.6
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: API server /healthz endpoint responded with success status code.
      reason: HealthzRequestSucceeded
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: All control plane components are healthy.
      reason: ControlPlaneRunning
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: All nodes are ready.
      reason: EveryNodeReady
      status: 'True'
      type: EveryNodeReady
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: All system components are healthy.
      reason: SystemComponentsRunning
      status: 'True'
      type: SystemComponentsHealthy
    hibernated: false
    lastOperation:
      description: Shoot cluster has been successfully reconciled.
      lastUpdateTime: '2020-08-27T04:10:00Z'
      progress: 100
      state: Succeeded
      type: Reconcile
    observedGeneration: 3
    seedName: aws-eu1
    technicalID: shoot--lab--docs
- apiVersion: core.gardener.cloud/v1beta1
  kind: Shoot
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    finalizers:
    - gardener
    generation: 3
    labels:
      shoot.gardener.cloud/status: unhealthy
    name: weekend
    namespace: garden-lab
    resourceVersion: '7776594'
    uid: b5521f17-e4dc-420c-a2bd-00a2205a87f7
  spec:
    cloudProfileName: aws
    hibernation:
      enabled: true
    kubernetes:
      version: 1.18.6
    provider:
      type: aws
      workers:
      - machine:
          type: m5.large
        maximum: 3
        minimum: 2
        name: main
    region: eu-west-1
    secretBindingName: lab-aws
    seedName: aws-eu1
  status:
    conditions:
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: APIServerAvailable
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: ControlPlaneHealthy
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: EveryNodeReady
    - lastTransitionTime: '2020-08-25T10:50:00Z'
      lastUpdateTime: '2020-08-25T10:50:00Z'
      message: Shoot cluster has been hibernated.
      reason: ConditionNotChecked
      status: 'True'
      type: SystemComponentsHealthy
    hibernated: true
    lastErrors:
    - description: 'task "Waiting until shoot worker nodes have been reconciled" failed: Error while waiting for Worker shoot--lab--weekend/weekend to become ready: extension encountered error during reconciliation: Error reconciling worker: failed while waiting for all undesired machine deployments to be deleted: retry failed with context deadline exceeded, last error: at least one unwanted machine
        deployment (shoot--lab--weekend-extra-z1) still exists'
      lastUpdateTime: '2020-08-27T10:48:00Z'
      taskID: Waiting until shoot worker nodes have been reconciled
    lastOperation:
      description: 'Flow "Shoot cluster reconciliation" encountered task errors: [task "Waiting until shoot worker nodes have been reconciled" failed: Error while waiting for Worker shoot--lab--weekend/weekend to become ready: extension encountered error during reconciliation: Error reconciling worker: failed while waiting for all undesired machine deployments to be deleted: retry failed with context
        deadline exceeded, last error: at least one unwanted machine deployment (shoot--lab--weekend-extra-z1) still exists] Operation will be retried.'
      lastUpdateTime: '2020-08-27T10:48:00Z'
      progress: 84
      state: Error
      type: Reconcile
    observedGeneration: 3
    retryCycleStartTime: '2020-08-27T06:50:00Z'
    seedName: aws-eu1
    technicalID: shoot--lab--weekend
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-08-24T10:50:00Z'
    generation: 1
    labels:
      app: gardenlet
    name: gardenlet
    namespace: garden
    resourceVersion: '4152931'
    uid: 892f0778-e84c-42ad-b3bd-8ae640fe1846
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardenlet
    template:
      metadata:
        labels:
          app: gardenlet
      spec:
        containers:
        - image: europe-docker.pkg.dev/gardener-project/releases/gardener/gardenlet:v1.9.0
          name: gardenlet
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2020-08-24T12:16:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-08-24T10:50:00Z'
      message: ReplicaSet "gardenlet-ghv6vh4hcq" has successfully progressed.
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
    creationTimestamp: '2020-08-24T10:50:00Z'
    generation: 1
    name: gardenlet-ghv6vh4hcq
    namespace: garden
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gardenlet
      uid: 892f0778-e84c-42ad-b3bd-8ae640fe1846
    resourceVersion: '10404965'
    uid: 6ba66da3-72a9-4d45-a6cb-8cfa225f61b3
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardenlet
        pod-template-hash: ghv6vh4hcq
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2020-02-09T10:50:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '8561181'
    uid: 4bda5d44-d7fd-4128-9425-20996aed61f2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-02-09T10:50:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2020-02-09T10:50:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2020-08-27T10:49:30Z'
      lastTransitionTime: '2020-02-09T10:50:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2020-08-24T10:50:00Z'
    labels:
      app: gardenlet
      pod-template-hash: ghv6vh4hcq
    name: gardenlet-ghv6vh4hcq-xj68c
    namespace: garden
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gardenlet-ghv6vh4hcq
      uid: 6ba66da3-72a9-4d45-a6cb-8cfa225f61b3
    resourceVersion: '7246498'
    uid: ddac2c14-c26b-45cc-96d7-6d71a4049950
  spec:
    containers:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/gardenlet:v1.9.0
      name: gardenlet
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2020-08-24T12:16:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2020-08-24T10:50:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/gardenlet:v1.9.0
      name: gardenlet
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2020-08-24T11:33:12Z'
    phase: Running
    startTime: '2020-08-24T10:50:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-08-24T10:50:00Z'
    generation: 1
    labels:
      app: gardener-extension-provider-aws
    name: gardener-extension-provider-aws
    namespace: extension-provider-aws-dkjdd
    resourceVersion: '11058996'
    uid: f81a4865-c326-4fe3-8496-7b9c044019c6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardener-extension-provider-aws
    template:
      metadata:
        labels:
          app: gardener-extension-provider-aws
      spec:
        containers:
        - image: europe-docker.pkg.dev/gardener-project/releases/gardener/extensions/provider-aws:v1.14.0
          name: provider-aws
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2020-08-24T12:16:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-08-24T10:50:00Z'
      message: ReplicaSet "gardener-extension-provider-aws-tpm2n5zn25" has successfully progressed.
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
    creationTimestamp: '2020-08-24T10:50:00Z'
    generation: 1
    name: gardener-extension-provider-aws-tpm2n5zn25
    namespace: extension-provider-aws-dkjdd
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: gardener-extension-provider-aws
      uid: f81a4865-c326-4fe3-8496-7b9c044019c6
    resourceVersion: '8919628'
    uid: af75ed74-03e8-4232-ad1b-d1b14905cc5b
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: gardener-extension-provider-aws
        pod-template-hash: tpm2n5zn25
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2020-08-24T10:50:00Z'
    labels:
      app: gardener-extension-provider-aws
      pod-template-hash: tpm2n5zn25
    name: gardener-extension-provider-aws-tpm2n5zn25-d6rmz
    namespace: extension-provider-aws-dkjdd
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: gardener-extension-provider-aws-tpm2n5zn25
      uid: af75ed74-03e8-4232-ad1b-d1b14905cc5b
    resourceVersion: '91274'
    uid: dc04950d-2386-492d-888b-206d4794427e
  spec:
    containers:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/extensions/provider-aws:v1.14.0
      name: provider-aws
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2020-08-24T12:16:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2020-08-24T10:50:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: europe-docker.pkg.dev/gardener-project/releases/gardener/extensions/provider-aws:v1.14.0
      name: provider-aws
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2020-08-24T11:33:12Z'
    phase: Running
    startTime: '2020-08-24T10:50:00Z'
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    finalizers:
    - extensions.gardener.cloud/worker
    generation: 1
    name: weekend
    namespace: shoot--lab--weekend
    resourceVersion: '11833868'
    uid: 799b364e-5784-40a9-95b9-1954e000dd36
  spec:
    region: eu-west-1
    secretRef:
      name: cloudprovider
      namespace: shoot--lab--weekend
    type: aws
  status:
    lastError:
      description: 'Error reconciling worker: failed while waiting for all undesired machine deployments to be deleted: retry failed with context deadline exceeded, last error: at least one unwanted machine deployment (shoot--lab--weekend-extra-z1) still exists'
      lastUpdateTime: '2020-08-27T10:47:00Z'
    lastOperation:
      description: 'Error reconciling worker: failed while waiting for all undesired machine deployments to be deleted: retry failed with context deadline exceeded, last error: at least one unwanted machine deployment (shoot--lab--weekend-extra-z1) still exists'
      lastUpdateTime: '2020-08-27T10:47:00Z'
      progress: 50
      state: Error
      type: Reconcile
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    generation: 1
    labels:
      app: machine-controller-manager
    name: machine-controller-manager
    namespace: shoot--lab--weekend
    resourceVersion: '3352766'
    uid: 0ee99862-6fe1-4c18-bb9d-cf29f9213ee4
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: machine-controller-manager
    template:
      metadata:
        labels:
          app: machine-controller-manager
      spec:
        containers:
        - image: europe-docker.pkg.dev/gardener-project/releases/gardener/machine-controller-manager:v0.33.0
          name: aws-machine-controller-manager
  status:
    conditions:
    - lastTransitionTime: '2020-07-19T06:02:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-07-18T10:50:00Z'
      message: ReplicaSet "machine-controller-manager-hkmpf8tw6v" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    generation: 1
    labels:
      app: kube-apiserver
    name: kube-apiserver
    namespace: shoot--lab--weekend
    resourceVersion: '11168155'
    uid: 3bec7dc3-263c-4485-9353-3bca62b673d7
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: kube-apiserver
    template:
      metadata:
        labels:
          app: kube-apiserver
      spec:
        containers:
        - image: registry.k8s.io/kube-apiserver:v1.18.6
          name: kube-apiserver
  status:
    conditions:
    - lastTransitionTime: '2020-07-19T06:02:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-07-18T10:50:00Z'
      message: ReplicaSet "kube-apiserver-l9t9jnjdjm" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    generation: 1
    labels:
      app: kube-controller-manager
    name: kube-controller-manager
    namespace: shoot--lab--weekend
    resourceVersion: '15932317'
    uid: 774f5b35-6121-47c3-aad8-d8fd715128d0
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: kube-controller-manager
    template:
      metadata:
        labels:
          app: kube-controller-manager
      spec:
        containers:
        - image: registry.k8s.io/kube-controller-manager:v1.18.6
          name: kube-controller-manager
  status:
    conditions:
    - lastTransitionTime: '2020-07-19T06:02:00Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2020-07-18T10:50:00Z'
      message: ReplicaSet "kube-controller-manager-kn7pxspdw4" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    finalizers:
    - machine.sapcloud.io/machine-controller-manager
    generation: 1
    name: shoot--lab--weekend-main-z1
    namespace: shoot--lab--weekend
    resourceVersion: '4106842'
    uid: a076e81a-1da9-4d93-8167-6a2683158876
  spec:
    replicas: 0
  status:
    observedGeneration: 1
- apiVersion: machine.sapcloud.io/v1alpha1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2020-07-18T10:50:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2020-08-27T06:53:00Z'
    finalizers:
    - machine.sapcloud.io/machine-controller-manager
    generation: 1
    name: shoot--lab--weekend-extra-z1
    namespace: shoot--lab--weekend
    resourceVersion: '8025552'
    uid: b4be769f-a2a4-4f6f-9b75-c731977eb8ae
  spec:
    replicas: 0
  status:
    observedGeneration: 1
kind: List
