apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.cluster.x-k8s.io
    generation: 1
    name: moki
    namespace: c
    uid: 424b1994-5dfa-5812-b2fa-9a2a19a1e823
  spec:
    controlPlaneRef:
      apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: moki-cp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereCluster
      name: moki
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneInitialized
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: ControlPlaneReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    controlPlaneReady: true
    infrastructureReady: true
    phase: Provisioned
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereCluster
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - vspherecluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moki
    name: moki
    namespace: c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: moki
      uid: 424b1994-5dfa-5812-b2fa-9a2a19a1e823
    uid: 25288b73-51a6-58f0-9f80-b3e7b9b7041b
  spec: {}
  status:
    ready: true
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moki
    name: moki-cp
    namespace: c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: moki
      uid: 424b1994-5dfa-5812-b2fa-9a2a19a1e823
    uid: ae5846a8-09da-5dfd-a771-82802ee612b5
  spec:
    replicas: 1
    version: v1.32.3
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Available
    initialized: true
    ready: true
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineDeployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machinedeployment
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moki
    name: moki-md-0
    namespace: c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Cluster
      name: moki
      uid: 424b1994-5dfa-5812-b2fa-9a2a19a1e823
    uid: 3c9e5dde-8cbb-52a1-9a56-2a5f56889426
  spec:
    clusterName: moki
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: Minimum availability requires 2 replicas, current 1 available
      reason: WaitingForAvailableMachines
      severity: Warning
      status: 'False'
      type: Available
    phase: ScalingUp
    readyReplicas: 1
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - cluster.x-k8s.io/machineset
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moki
    name: moki-md-0-jfrf9
    namespace: c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineDeployment
      name: moki-md-0
      uid: 3c9e5dde-8cbb-52a1-9a56-2a5f56889426
    uid: 31c594c9-4931-5543-a46c-feea0777c147
  spec:
    clusterName: moki
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      message: Scaling up MachineSet to 2 replicas (actual 1)
      reason: ScalingUp
      severity: Warning
      status: 'False'
      type: Ready
    replicas: 2
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moki
    name: moki-md-0-jfrf9-9gqck
    namespace: c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: MachineSet
      name: moki-md-0-jfrf9
      uid: 31c594c9-4931-5543-a46c-feea0777c147
    uid: b8c93499-251b-5bab-adac-f374ad033570
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: moki-md-0-jfrf9-9gqck
      dataSecretName: moki-md-0-jfrf9-9gqck
    clusterName: moki
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: VSphereMachine
      name: moki-md-0-jfrf9-9gqck
    providerID: cloud:///moki-md-0-jfrf9-9gqck
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-04-21T11:22:00Z'
      status: 'True'
      type: DrainingSucceeded
    - lastTransitionTime: '2026-04-21T11:22:00Z'
      message: Waiting for node volumes to be detached
      reason: WaitingForVolumeDetach
      severity: Info
      status: 'False'
      type: VolumeDetachSucceeded
    infrastructureReady: true
    nodeRef:
      kind: Node
      name: moki-md-0-jfrf9-9gqck
    phase: Deleting
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: VSphereMachine
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    finalizers:
    - vspheremachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moki
    name: moki-md-0-jfrf9-9gqck
    namespace: c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: moki-md-0-jfrf9-9gqck
      uid: b8c93499-251b-5bab-adac-f374ad033570
    uid: 1161d102-f4ff-5ae7-b4f5-473ea111757f
  spec: {}
  status:
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: moki
    name: moki-md-0-jfrf9-9gqck
    namespace: c
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      controller: true
      kind: Machine
      name: moki-md-0-jfrf9-9gqck
      uid: b8c93499-251b-5bab-adac-f374ad033570
    uid: 1429b9f2-6d42-578b-a358-145c7bdd0bc2
  spec: {}
  status:
    ready: true
- apiVersion: storage.k8s.io/v1
  kind: VolumeAttachment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    deletionTimestamp: '2026-04-21T11:23:00Z'
    finalizers:
    - external-attacher/csi-vsphere-vmware-com
    generation: 1
    name: csi-9e
    uid: 93ae0de2-70d5-5150-8394-c464703afcf0
  spec:
    attacher: csi.vsphere.vmware.com
    nodeName: moki-md-0-jfrf9-9gqck
    source:
      persistentVolumeName: pvc-4
  status:
    attached: true
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: vsphere-csi-controller
    name: vsphere-csi-controller
    namespace: vmware-system-csi
    uid: 328ed551-5162-58cc-a153-2df96fcee7e1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: vsphere-csi-controller
    template:
      metadata:
        labels:
          app: vsphere-csi-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T21:50:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-20T22:00:00Z'
      message: ReplicaSet "vsphere-csi-controller-h4p9s8hm8" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-20T21:50:00Z'
    generation: 1
    labels:
      app: vsphere-csi-controller
    name: vsphere-csi-controller-h4p9s8hm8-ndlwk
    namespace: vmware-system-csi
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: vsphere-csi-controller-h4p9s8hm8
      uid: 90829fdb-ae24-5a52-829f-f60b76a34b19
    uid: 02501281-cec8-55c2-83a0-2b55d99efe1c
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-20T21:50:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T14:28:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      lastState:
        terminated:
          exitCode: 1
          finishedAt: '2026-04-21T14:28:00Z'
          reason: Error
          startedAt: '2026-04-21T14:27:00Z'
      name: manager
      ready: false
      restartCount: 40
      state:
        waiting:
          message: back-off 5m0s restarting failed container=manager
          reason: CrashLoopBackOff
    phase: Running
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      node-role.kubernetes.io/worker: ''
    name: moki-md-0-jfrf9-9gqck
    uid: bf55f63b-5aa7-519a-920c-03fa126b173e
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2026-04-21T11:20:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: infrastructure-vsphere
    name: capv-controller-manager
    namespace: capv-system
    uid: ff7ea084-5253-543b-ae6e-79923ee80875
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capv-controller-manager
    template:
      metadata:
        labels:
          app: capv-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: capv-controller-manager
    name: capv-controller-manager-wx8r54gbk-285lq
    namespace: capv-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capv-controller-manager-wx8r54gbk
      uid: e92f4ae5-d171-5a45-94ba-edb5c89181f8
    uid: d8e09c8b-2ca9-522f-b344-b00516e72871
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/provider: cluster-api
    name: capi-controller-manager
    namespace: capi-system
    uid: c530a318-3765-5983-8373-d456ee269dcc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: capi-controller-manager
    template:
      metadata:
        labels:
          app: capi-controller-manager
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: capi-controller-manager
    name: capi-controller-manager-6ngprxnhw-b2k5h
    namespace: capi-system
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: capi-controller-manager-6ngprxnhw
      uid: 5f25f014-4591-56d0-8508-1bb7466ae695
    uid: b79291cf-a4b6-5569-851d-11ebcbc25149
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-10T22:30:00Z'
    phase: Running
kind: List
