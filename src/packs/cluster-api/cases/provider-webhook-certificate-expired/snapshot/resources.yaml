apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
    name: capi-controller-manager
    namespace: capi-system
    uid: 69918578-8773-45e1-9650-95c0a1c8534b
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: cluster-api
          control-plane: controller-manager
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
      message: ReplicaSet "capi-controller-manager-njhn9nhht" has successfully progressed.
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
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
      pod-template-hash: njhn9nhht
    name: capi-controller-manager-njhn9nhht
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capi-controller-manager
      uid: 69918578-8773-45e1-9650-95c0a1c8534b
    uid: ece174a8-f133-464f-8d02-578c627c18d7
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: cluster-api
        control-plane: controller-manager
        pod-template-hash: njhn9nhht
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: cluster-api
      control-plane: controller-manager
      pod-template-hash: njhn9nhht
    name: capi-controller-manager-njhn9nhht-nx5jh
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-njhn9nhht
      uid: ece174a8-f133-464f-8d02-578c627c18d7
    uid: 94e54c34-2ef2-40bb-9d2a-7efdfb1ae8d3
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-openstack
      control-plane: controller-manager
    name: capo-controller-manager
    namespace: capo-system
    uid: ca3323ed-af27-45bb-be03-df990bca681b
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-openstack
        control-plane: controller-manager
    template:
      metadata:
        labels:
          cluster.x-k8s.io/provider: infrastructure-openstack
          control-plane: controller-manager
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
      message: ReplicaSet "capo-controller-manager-qqzwfwbsf" has successfully progressed.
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
      cluster.x-k8s.io/provider: infrastructure-openstack
      control-plane: controller-manager
      pod-template-hash: qqzwfwbsf
    name: capo-controller-manager-qqzwfwbsf
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: capo-controller-manager
      uid: ca3323ed-af27-45bb-be03-df990bca681b
    uid: e8e5119c-f660-400c-bf32-d7ca30e94597
  spec:
    replicas: 1
    selector:
      matchLabels:
        cluster.x-k8s.io/provider: infrastructure-openstack
        control-plane: controller-manager
        pod-template-hash: qqzwfwbsf
  status:
    availableReplicas: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      cluster.x-k8s.io/provider: infrastructure-openstack
      control-plane: controller-manager
      pod-template-hash: qqzwfwbsf
    name: capo-controller-manager-qqzwfwbsf-9rxmt
    namespace: capo-system
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: capo-controller-manager-qqzwfwbsf
      uid: e8e5119c-f660-400c-bf32-d7ca30e94597
    uid: 2f24dffd-2f2a-43b4-9352-36d510db7171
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
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: capo-webhook-service
    namespace: capo-system
    uid: 8cb01284-9863-47b0-9ccc-9ce752ac919b
  spec:
    ports:
    - port: 443
      targetPort: 9443
    selector:
      cluster.x-k8s.io/provider: infrastructure-openstack
      control-plane: controller-manager
    type: ClusterIP
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: capo-webhook-service
    namespace: capo-system
    uid: 4bf4c96d-cd8b-408b-9e3b-0366fc01e116
  subsets:
  - addresses:
    - ip: 10.128.2.17
      targetRef:
        kind: Pod
        name: capo-controller-manager-qqzwfwbsf-9rxmt
        namespace: capo-system
    ports:
    - port: 9443
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: capo-mutating-webhook-configuration
    uid: 4e3a10de-2457-4157-a22e-57037f7b6ea9
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: capo-webhook-service
        namespace: capo-system
        path: /mutating
        port: 443
    failurePolicy: Fail
    name: default.openstackmachine.infrastructure.cluster.x-k8s.io
    rules:
    - apiGroups:
      - infrastructure.cluster.x-k8s.io
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - openstackmachines
    sideEffects: None
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
    name: dune
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dune
      uid: e2ffc867-bcf3-46e5-9a0e-4abfada192e1
    uid: e035af5b-de92-4096-987f-a0004a87c90c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: dune
    namespace: lab
    uid: e2ffc867-bcf3-46e5-9a0e-4abfada192e1
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: dune-cp
      namespace: lab
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackCluster
      name: dune
      namespace: lab
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: ControlPlaneReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
    name: dune-cp
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: dune
      uid: e2ffc867-bcf3-46e5-9a0e-4abfada192e1
    uid: b776a8a8-9bb2-4085-bb16-0f1a9a663cdd
  spec:
    replicas: 1
    version: v1.32.4
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: CertificatesAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: EtcdClusterHealthy
    initialized: true
    ready: true
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
    version: v1.32.4
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
      cluster.x-k8s.io/control-plane: ''
    name: dune-cp-mwcbl
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dune-cp-mwcbl
      uid: 08e0b142-8b69-4273-a205-0789d1eb56a3
    uid: 46b4521b-d871-4b7b-881c-fa762b2193bd
  spec:
    providerID: openstack://dune-cp-mwcbl
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
      cluster.x-k8s.io/control-plane: ''
    name: dune-cp-mwcbl
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dune-cp-mwcbl
      uid: 08e0b142-8b69-4273-a205-0789d1eb56a3
    uid: ff027040-a451-4331-b15c-613b3078a703
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: dune-cp-mwcbl
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
      cluster.x-k8s.io/control-plane: ''
    name: dune-cp-mwcbl
    namespace: lab
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: dune-cp
      uid: b776a8a8-9bb2-4085-bb16-0f1a9a663cdd
    uid: 08e0b142-8b69-4273-a205-0789d1eb56a3
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: dune-cp-mwcbl
        namespace: lab
      dataSecretName: dune-cp-mwcbl
    clusterName: dune
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: dune-cp-mwcbl
      namespace: lab
    providerID: openstack://dune-cp-mwcbl
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: dune-cp-mwcbl
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
    name: dune-md-0
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: dune
      uid: e2ffc867-bcf3-46e5-9a0e-4abfada192e1
    uid: 968d9f8f-7c33-4b51-8e49-6f8bc656aaf1
  spec:
    clusterName: dune
    replicas: 2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-17T09:15:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:15:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    observedGeneration: 1
    phase: ScalingUp
    readyReplicas: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
      cluster.x-k8s.io/deployment-name: dune-md-0
    name: dune-md-0-bvg2f
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineDeployment
      name: dune-md-0
      uid: 968d9f8f-7c33-4b51-8e49-6f8bc656aaf1
    uid: 892ede6f-7d97-40b4-a39f-b090c7fc4b54
  spec:
    clusterName: dune
    replicas: 2
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: MachinesReady
    - lastTransitionTime: '2026-03-17T09:15:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:15:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Resized
    - lastTransitionTime: '2026-03-17T09:15:00Z'
      message: 'failed to clone infrastructure machine from OpenStackMachineTemplate lab/dune-md-0 while creating a machine: Internal error occurred: failed calling webhook "default.openstackmachine.infrastructure.cluster.x-k8s.io": failed to call webhook: Post "https://capo-webhook-service.capo-system.svc:443/mutating?timeout=10s": tls: failed to verify certificate: x509: certificate has expired or
        is not yet valid: current time 2026-03-17T10:19:00Z is after 2026-03-14T10:20:00Z'
      reason: InfrastructureTemplateCloningFailed
      severity: Error
      status: 'False'
      type: MachinesCreated
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 2
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - openstackmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
      cluster.x-k8s.io/deployment-name: dune-md-0
      cluster.x-k8s.io/set-name: dune-md-0-bvg2f
    name: dune-md-0-bvg2f-rzz9g
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dune-md-0-bvg2f-rzz9g
      uid: f88f648c-2e65-4403-ae59-f3f1d2b0aea7
    uid: 233340ae-342d-41ca-98da-cb58d0847fca
  spec:
    providerID: openstack://dune-md-0-bvg2f-rzz9g
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
      cluster.x-k8s.io/deployment-name: dune-md-0
      cluster.x-k8s.io/set-name: dune-md-0-bvg2f
    name: dune-md-0-bvg2f-rzz9g
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: dune-md-0-bvg2f-rzz9g
      uid: f88f648c-2e65-4403-ae59-f3f1d2b0aea7
    uid: 3eb566ee-61ae-4419-b7cf-d56ecee47cef
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: dune-md-0-bvg2f-rzz9g
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: dune
      cluster.x-k8s.io/deployment-name: dune-md-0
      cluster.x-k8s.io/set-name: dune-md-0-bvg2f
    name: dune-md-0-bvg2f-rzz9g
    namespace: lab
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: dune-md-0-bvg2f
      uid: 892ede6f-7d97-40b4-a39f-b090c7fc4b54
    uid: f88f648c-2e65-4403-ae59-f3f1d2b0aea7
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: dune-md-0-bvg2f-rzz9g
        namespace: lab
      dataSecretName: dune-md-0-bvg2f-rzz9g
    clusterName: dune
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: OpenStackMachine
      name: dune-md-0-bvg2f-rzz9g
      namespace: lab
    providerID: openstack://dune-md-0-bvg2f-rzz9g
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: dune-md-0-bvg2f-rzz9g
    phase: Running
kind: List
