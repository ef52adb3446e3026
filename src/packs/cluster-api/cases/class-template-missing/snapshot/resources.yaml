apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: {creationTimestamp: '2027-01-02T15:33:05Z', generation: 1, name: standard, namespace: team-c, uid: 8a70f140-1667-4e21-a8b0-f75e3c313ef5}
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
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: RefVersionsUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:06Z', message: '', observedGeneration: 1, reason: VariablesReady, status: 'True', type: VariablesReady}
  - {lastTransitionTime: '2027-01-02T15:33:05Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:06Z', message: Please check controller logs for errors, reason: InternalError, status: Unknown, type: RefVersionsUpToDate}
      - {lastTransitionTime: '2027-01-02T15:33:06Z', status: 'True', type: VariablesReconciled}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  creationTimestamp: '2027-01-02T15:33:12Z'
  finalizers: [cluster.cluster.x-k8s.io]
  generation: 1
  name: cedar
  namespace: team-c
  uid: e6e4a54a-ef87-491b-b644-82d0cf5438f5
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
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: '* RemoteConnectionProbe: Remote connection not established yet

      * InfrastructureReady: Waiting for cluster topology to be reconciled

      * ControlPlaneAvailable: Waiting for cluster topology to be reconciled

      * WorkersAvailable: Please check controller logs for errors

      * TopologyReconciled: ClusterClass is not successfully reconciled: ClusterClass.status.observedGeneration must be 1, but is 0', observedGeneration: 1, reason: NotAvailable, status: 'False', type: Available}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Remote connection not established yet, observedGeneration: 1, reason: ProbeFailed, status: 'False', type: RemoteConnectionProbe}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Waiting for cluster topology to be reconciled, observedGeneration: 1, reason: ObjectDoesNotExist, status: 'False', type: InfrastructureReady}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Waiting for cluster topology to be reconciled, observedGeneration: 1, reason: ObjectDoesNotExist, status: Unknown, type: ControlPlaneInitialized}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Waiting for cluster topology to be reconciled, observedGeneration: 1, reason: ObjectDoesNotExist, status: 'False', type: ControlPlaneAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: WorkersAvailable}
  - {lastTransitionTime: '2027-01-02T15:33:14Z', message: 'ClusterClass is not successfully reconciled: ClusterClass.status.observedGeneration must be 1, but is 0', observedGeneration: 1, reason: ReconcileFailed,
    status: 'False', type: TopologyReconciled}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: RollingOut}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: Remediating}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ScalingDown}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ScalingUp}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ControlPlaneMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: WorkerMachinesReady}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: ControlPlaneMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: Please check controller logs for errors, observedGeneration: 1, reason: InternalError, status: Unknown, type: WorkerMachinesUpToDate}
  - {lastTransitionTime: '2027-01-02T15:33:23Z', message: '', observedGeneration: 1, reason: NotPaused, status: 'False', type: Paused}
  - {lastTransitionTime: '2027-01-02T15:33:24Z', message: '', observedGeneration: 1, reason: NotDeleting, status: 'False', type: Deleting}
  controlPlane: {}
  deprecated:
    v1beta1:
      conditions:
      - {lastTransitionTime: '2027-01-02T15:33:14Z', message: 'ClusterClass is not successfully reconciled: ClusterClass.status.observedGeneration must be 1, but is 0', reason: TopologyReconcileFailed,
        severity: Error, status: 'False', type: TopologyReconciled}
  observedGeneration: 1
  phase: Pending
  workers: {}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  creationTimestamp: '2027-01-02T15:33:04Z'
  generation: 1
  name: standard-control-plane
  namespace: team-c
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 8a70f140-1667-4e21-a8b0-f75e3c313ef5}
  uid: 3c9878b6-3201-4d75-84e8-4dea57107456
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
  namespace: team-c
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 8a70f140-1667-4e21-a8b0-f75e3c313ef5}
  uid: 42ad17be-e9b1-40aa-b08a-4ca5919c61be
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
  namespace: team-c
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 8a70f140-1667-4e21-a8b0-f75e3c313ef5}
  uid: 83fe28c4-3bb7-4e89-88f3-f5588ea015f5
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
  creationTimestamp: '2027-01-02T15:33:05Z'
  generation: 1
  name: standard-worker
  namespace: team-c
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 8a70f140-1667-4e21-a8b0-f75e3c313ef5}
  uid: 0e678c81-72d0-4f47-828e-147383617a5b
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
  labels: {kubernetes.io/metadata.name: team-c}
  name: team-c
  uid: fef79203-d1a4-4226-91da-be00ff63250a
spec:
  finalizers: [kubernetes]
status: {phase: Active}
