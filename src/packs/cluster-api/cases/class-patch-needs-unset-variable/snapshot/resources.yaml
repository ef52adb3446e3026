apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: {creationTimestamp: '2027-01-02T15:33:05Z', generation: 1, name: standard, namespace: team-b, uid: a8b7e1c3-afaa-458a-9099-d6c02a240668}
spec:
  controlPlane:
    healthCheck:
      checks:
        unhealthyMachineConditions:
        - {status: Unknown, timeoutSeconds: 300, type: NodeReady}
        - {status: 'False', timeoutSeconds: 300, type: NodeReady}
        unhealthyNodeConditions:
        - {status: Unknown, timeoutSeconds: 300, type: Ready}
        - {status: 'False', timeoutSeconds: 300, type: Ready}
    machineInfrastructure:
      templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: standard-control-plane}
    templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard-control-plane}
  infrastructure:
    templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevClusterTemplate, name: standard-cluster}
  patches:
  - definitions:
    - jsonPatches:
      - op: add
        path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/imageRepository
        valueFrom: {variable: registry.host}
      selector:
        apiVersion: controlplane.cluster.x-k8s.io/v1beta2
        kind: KubeadmControlPlaneTemplate
        matchResources: {controlPlane: true}
    name: registry
  variables:
  - name: registry
    required: false
    schema:
      openAPIV3Schema:
        properties:
          host: {type: string}
        type: object
  workers:
    machineDeployments:
    - bootstrap:
        templateRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta2, kind: KubeadmConfigTemplate, name: standard-worker}
      class: default-worker
      healthCheck:
        checks:
          unhealthyMachineConditions:
          - {status: Unknown, timeoutSeconds: 300, type: NodeReady}
          - {status: 'False', timeoutSeconds: 300, type: NodeReady}
          unhealthyNodeConditions:
          - {status: Unknown, timeoutSeconds: 300, type: Ready}
          - {status: 'False', timeoutSeconds: 300, type: Ready}
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: DevMachineTemplate, name: standard-worker}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: RefVersionsUpToDate, status: 'True', type: RefVersionsUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:08Z', message: '', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:08Z', status: 'True', type: RefVersionsUpToDate}
      - {lastTransitionTime: '2027-01-02T15:33:08Z', status: 'True', type: VariablesReconciled}
  observedGeneration: 1
  variables:
  - definitions:
    - from: inline
      required: false
      schema:
        openAPIV3Schema:
          properties:
            host: {type: string}
          type: object
    definitionsConflict: false
    name: registry
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:15Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 1
  name: birch
  namespace: team-b
  uid: 4804af18-c3ec-4ecd-9e2b-fb0dfab71dcc
spec:
  topology:
    classRef: {name: standard}
    controlPlane: {replicas: 1}
    version: v1.33.1
    workers:
      machineDeployments:
      - {class: default-worker, name: md-0, replicas: 1}
status:
  conditions:
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: '* RemoteConnectionProbe: Remote connection not established yet

      * InfrastructureReady: Waiting for cluster topology to be reconciled

      * ControlPlaneAvailable: Waiting for cluster topology to be reconciled

      * WorkersAvailable: Please check controller logs for errors

      * TopologyReconciled: error computing the desired state of the Cluster topology: failed to apply patches: failed to generate patches for patch "registry": failed to generate JSON patches for "KubeadmControlPlaneTemplate":
      failed to calculate value: variable "registry" does not exist', observedGeneration: 1, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Remote connection not established yet, observedGeneration: 1, reason: ProbeFailed, status: 'False', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Waiting for cluster topology to be reconciled, observedGeneration: 1, reason: ObjectDoesNotExist, status: 'False', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Waiting for cluster topology to be reconciled, observedGeneration: 1, reason: ObjectDoesNotExist, status: Unknown, type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Waiting for cluster topology to be reconciled, observedGeneration: 1, reason: ObjectDoesNotExist, status: 'False', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:15Z', message: 'error computing the desired state of the Cluster topology: failed to apply patches: failed to generate patches for patch "registry": failed to
      generate JSON patches for "KubeadmControlPlaneTemplate": failed to calculate value: variable "registry" does not exist', observedGeneration: 1, reason: ReconcileFailed, status: 'False', type: TopologyReconciled}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:16Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:17Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:15Z', message: 'error computing the desired state of the Cluster topology: failed to apply patches: failed to generate patches for patch "registry": failed
          to generate JSON patches for "KubeadmControlPlaneTemplate": failed to calculate value: variable "registry" does not exist', reason: TopologyReconcileFailed, severity: Error, status: 'False', type: TopologyReconciled}
  observedGeneration: 1
  phase: Pending
  workers: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: standard-worker
  namespace: team-b
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a8b7e1c3-afaa-458a-9099-d6c02a240668}
  uid: 76ab9ce4-bcad-4f44-800a-7850fe808d83
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: standard-control-plane
  namespace: team-b
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a8b7e1c3-afaa-458a-9099-d6c02a240668}
  uid: a3083bb6-fd15-48ba-8b1f-d79a29022a08
spec:
  template:
    spec:
      kubeadmConfigSpec:
        clusterConfiguration:
          apiServer:
            certSANs: [127.0.0.1]
        joinConfiguration:
          nodeRegistration: {criSocket: 'unix:///var/run/containerd/containerd.sock'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevClusterTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: standard-cluster
  namespace: team-b
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a8b7e1c3-afaa-458a-9099-d6c02a240668}
  uid: ee6926c5-4157-4ec9-90da-6fadc28b2601
spec:
  template:
    spec:
      backend:
        inMemory: {}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: standard-control-plane
  namespace: team-b
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a8b7e1c3-afaa-458a-9099-d6c02a240668}
  uid: b550d44b-dd5a-4fc9-9f5f-6fc5618874bb
spec:
  template:
    spec:
      backend:
        inMemory:
          apiServer:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          etcd:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          node:
            provisioning: {startupDuration: 12s, startupJitter: '0.2'}
          vm:
            provisioning: {startupDuration: 25s, startupJitter: '0.2'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
kind: DevMachineTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: standard-worker
  namespace: team-b
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a8b7e1c3-afaa-458a-9099-d6c02a240668}
  uid: 76378ee7-8cc4-4ed6-b638-7f4ab3e9eb42
spec:
  template:
    spec:
      backend:
        inMemory:
          apiServer:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          etcd:
            provisioning: {startupDuration: 4s, startupJitter: '0.2'}
          node:
            provisioning: {startupDuration: 12s, startupJitter: '0.2'}
          vm:
            provisioning: {startupDuration: 25s, startupJitter: '0.2'}
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2027-01-02T15:33:03Z'
  labels: {kubernetes.io/metadata.name: team-b}
  name: team-b
  uid: 7ca43a01-ac54-43f2-aa09-43b18f2a1e7e
spec:
  finalizers: [kubernetes]
status: {phase: Active}
