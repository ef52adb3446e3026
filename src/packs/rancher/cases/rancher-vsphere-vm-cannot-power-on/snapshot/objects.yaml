apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  name: alder
  namespace: fleet-default
  uid: 2a7da370-72a4-4196-ab29-9a00a433a62e
  creationTimestamp: '2025-01-15T16:00:00Z'
  finalizers: [wrangler.cattle.io/provisioning-cluster-remove, wrangler.cattle.io/rke-cluster-remove]
spec:
  kubernetesVersion: v1.31.7+rke2r1
  rkeConfig:
    machinePools:
    - {name: cp, quantity: 1, etcdRole: true, controlPlaneRole: true}
    - {name: work, quantity: 2, workerRole: true}
status:
  clusterName: c-m-c5w7knh8
  ready: true
  agentDeployed: true
  conditions:
  - {type: Created, status: 'True', lastUpdateTime: '2025-01-15T16:12:00Z'}
  - {type: RKECluster, status: 'True', lastUpdateTime: '2025-01-15T16:12:00Z'}
  - {type: Provisioned, status: 'True', lastUpdateTime: '2025-01-15T16:12:00Z'}
  - {type: Connected, status: 'True', lastUpdateTime: '2025-01-15T16:12:00Z'}
  - {type: Updated, status: Unknown, reason: Waiting, message: 'configuring worker node(s) alder-work-bf2bl-xff2h: failed creating server [fleet-default/alder-work-bf2bl-xff2h] of kind (VmwarevsphereMachine) for machine alder-work-bf2bl-xff2h in infrastructure provider: CreateError: error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.', lastUpdateTime: '2025-02-14T15:22:00Z'}
  - {type: Ready, status: 'True', lastUpdateTime: '2025-01-15T16:12:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: alder
  namespace: fleet-default
  uid: 0d371a6a-1869-48bb-ba19-40e2dbdece75
  creationTimestamp: '2025-01-15T16:00:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: provisioning.cattle.io/v1, kind: Cluster, name: alder, uid: 2a7da370-72a4-4196-ab29-9a00a433a62e, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: rke.cattle.io/v1, kind: RKEControlPlane, name: alder, namespace: fleet-default}
  infrastructureRef: {apiVersion: rke.cattle.io/v1, kind: RKECluster, name: alder, namespace: fleet-default}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-15T16:06:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-01-15T16:06:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-01-15T16:06:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-01-15T16:01:00Z'}
---
apiVersion: rke.cattle.io/v1
kind: RKECluster
metadata:
  name: alder
  namespace: fleet-default
  uid: bab418a4-4f30-4691-bab3-e10a857cc655
  creationTimestamp: '2025-01-15T16:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: alder, uid: 0d371a6a-1869-48bb-ba19-40e2dbdece75, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-15T16:01:00Z'}
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  name: alder
  namespace: fleet-default
  uid: 7cf825e2-6f2f-407b-8ca1-87beaf02426c
  creationTimestamp: '2025-01-15T16:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder}
  finalizers: [wrangler.cattle.io/rke-control-plane-remove]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: alder, uid: 0d371a6a-1869-48bb-ba19-40e2dbdece75, controller: true}
spec: {clusterName: alder, kubernetesVersion: v1.31.7+rke2r1}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Provisioned, status: 'True', lastUpdateTime: '2025-01-15T16:12:00Z'}
  - {type: Ready, status: 'True', lastUpdateTime: '2025-01-15T16:12:00Z'}
  - {type: Reconciled, status: Unknown, reason: Waiting, message: 'configuring worker node(s) alder-work-bf2bl-xff2h: failed creating server [fleet-default/alder-work-bf2bl-xff2h] of kind (VmwarevsphereMachine) for machine alder-work-bf2bl-xff2h in infrastructure provider: CreateError: error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.', lastUpdateTime: '2025-02-14T15:22:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: alder-work
  namespace: fleet-default
  uid: 1fb79b3d-9c3d-4264-991f-9ffefc3c17a1
  creationTimestamp: '2025-01-15T16:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: alder, uid: 0d371a6a-1869-48bb-ba19-40e2dbdece75}
spec:
  clusterName: alder
  replicas: 2
  template:
    spec: {clusterName: alder, version: v1.31.7+rke2r1}
status:
  replicas: 2
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 2
  unavailableReplicas: 1
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 1 available', lastTransitionTime: '2025-02-14T15:19:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 1 available', lastTransitionTime: '2025-02-14T15:19:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: alder-work-bf2bl
  namespace: fleet-default
  uid: 32374c6e-254b-4315-8b3d-dda5a483803c
  creationTimestamp: '2025-01-15T16:00:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder, cluster.x-k8s.io/deployment-name: alder-work}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: alder-work, uid: 1fb79b3d-9c3d-4264-991f-9ffefc3c17a1, controller: true}
spec: {clusterName: alder, replicas: 2}
status:
  replicas: 2
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 1), lastTransitionTime: '2025-02-14T15:19:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 1), lastTransitionTime: '2025-02-14T15:19:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: alder-work-bf2bl-xntlv
  namespace: fleet-default
  uid: f10647cc-550f-4476-92f5-837d585edec4
  creationTimestamp: '2025-01-15T16:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder, cluster.x-k8s.io/deployment-name: alder-work}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: alder-work-bf2bl, uid: 32374c6e-254b-4315-8b3d-dda5a483803c, controller: true}
spec:
  clusterName: alder
  version: v1.31.7+rke2r1
  providerID: rke2://alder-work-bf2bl-xntlv
  bootstrap: {dataSecretName: alder-work-bf2bl-xntlv}
  infrastructureRef: {apiVersion: rke-machine.cattle.io/v1, kind: VmwarevsphereMachine, name: alder-work-bf2bl-xntlv, namespace: fleet-default}
status:
  phase: Running
  nodeRef: {kind: Node, name: alder-work-bf2bl-xntlv}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-15T16:04:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-01-15T16:04:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-01-15T16:04:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-01-15T16:01:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: rke-machine.cattle.io/v1
kind: VmwarevsphereMachine
metadata:
  name: alder-work-bf2bl-xntlv
  namespace: fleet-default
  uid: 0e670e34-0856-48d7-b345-273ff6e154fc
  creationTimestamp: '2025-01-15T16:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder}
  finalizers: [wrangler.cattle.io/machine-provision-remove]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: alder-work-bf2bl-xntlv, uid: f10647cc-550f-4476-92f5-837d585edec4, controller: true}
spec: {providerID: 'rke2://alder-work-bf2bl-xntlv'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-01-15T16:04:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: alder-work-bf2bl-xff2h
  namespace: fleet-default
  uid: d76f97b8-b676-494f-8312-733ba9b290f0
  creationTimestamp: '2025-02-14T15:19:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder, cluster.x-k8s.io/deployment-name: alder-work}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: alder-work-bf2bl, uid: 32374c6e-254b-4315-8b3d-dda5a483803c, controller: true}
spec:
  clusterName: alder
  version: v1.31.7+rke2r1
  bootstrap: {dataSecretName: alder-work-bf2bl-xff2h}
  infrastructureRef: {apiVersion: rke-machine.cattle.io/v1, kind: VmwarevsphereMachine, name: alder-work-bf2bl-xff2h, namespace: fleet-default}
status:
  phase: Failed
  conditions:
  - {type: Ready, status: 'False', reason: CreateError, message: 1 of 2 completed, lastTransitionTime: '2025-02-14T15:19:12Z'}
  - {type: InfrastructureReady, status: 'False', reason: CreateError, message: 'failed creating server [fleet-default/alder-work-bf2bl-xff2h] of kind (VmwarevsphereMachine) for machine alder-work-bf2bl-xff2h in infrastructure provider: CreateError: error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.', lastTransitionTime: '2025-02-14T15:22:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2025-02-14T15:19:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-02-14T15:19:00Z'}
  bootstrapReady: true
  infrastructureReady: false
  failureReason: CreateError
  failureMessage: 'Failure detected from referenced resource rke-machine.cattle.io/v1, Kind=VmwarevsphereMachine with name "alder-work-bf2bl-xff2h": error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.'
---
apiVersion: rke-machine.cattle.io/v1
kind: VmwarevsphereMachine
metadata:
  name: alder-work-bf2bl-xff2h
  namespace: fleet-default
  uid: 4ad90de8-248b-4758-b19e-dc0213ce3722
  creationTimestamp: '2025-02-14T15:19:00Z'
  labels: {cluster.x-k8s.io/cluster-name: alder}
  finalizers: [wrangler.cattle.io/machine-provision-remove]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: alder-work-bf2bl-xff2h, uid: d76f97b8-b676-494f-8312-733ba9b290f0, controller: true}
spec: {}
status:
  ready: false
  failureReason: CreateError
  failureMessage: 'error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.'
  conditions:
  - {type: CreateJob, status: 'False', reason: CreateError, message: 'failed creating server [fleet-default/alder-work-bf2bl-xff2h] of kind (VmwarevsphereMachine) for machine alder-work-bf2bl-xff2h in infrastructure provider: CreateError: error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.'}
  - {type: Ready, status: 'False', reason: CreateError, message: 'failed creating server [fleet-default/alder-work-bf2bl-xff2h] of kind (VmwarevsphereMachine) for machine alder-work-bf2bl-xff2h in infrastructure provider: CreateError: error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.'}
  jobName: alder-work-bf2bl-xff2h-machine-provision
---
apiVersion: batch/v1
kind: Job
metadata:
  name: alder-work-bf2bl-xff2h-machine-provision
  namespace: fleet-default
  uid: c4dcfe19-1f9d-4ffc-8b30-61e45524fa1f
  creationTimestamp: '2025-02-14T15:19:12Z'
  labels: {rke.cattle.io/infra-machine-kind: VmwarevsphereMachine, rke.cattle.io/infra-machine-name: alder-work-bf2bl-xff2h, rke.cattle.io/capi-machine-name: alder-work-bf2bl-xff2h, rke.cattle.io/infra-remove: 'false'}
  ownerReferences:
  - {apiVersion: rke-machine.cattle.io/v1, kind: VmwarevsphereMachine, name: alder-work-bf2bl-xff2h, uid: 4ad90de8-248b-4758-b19e-dc0213ce3722, controller: true}
spec: {backoffLimit: 0}
status:
  failed: 1
  conditions:
  - {type: Failed, status: 'True', reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: '2025-02-14T15:22:00Z'}
  startTime: '2025-02-14T15:19:12Z'
---
apiVersion: v1
kind: Pod
metadata:
  name: alder-work-bf2bl-xff2h-machine-provision-df7d6
  namespace: fleet-default
  uid: 5f39a834-ccdb-4fc8-acc3-718953483c4f
  creationTimestamp: '2025-02-14T15:19:12Z'
  labels: {rke.cattle.io/infra-machine-kind: VmwarevsphereMachine, rke.cattle.io/infra-machine-name: alder-work-bf2bl-xff2h, rke.cattle.io/capi-machine-name: alder-work-bf2bl-xff2h, rke.cattle.io/infra-remove: 'false', job-name: alder-work-bf2bl-xff2h-machine-provision}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: alder-work-bf2bl-xff2h-machine-provision, uid: c4dcfe19-1f9d-4ffc-8b30-61e45524fa1f, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: machine, image: 'registry.example/fleet-default/machine:stable'}
status:
  phase: Failed
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-02-14T15:19:12Z'}
  - {type: Ready, status: 'False', reason: PodFailed, lastTransitionTime: '2025-02-14T15:22:00Z'}
  containerStatuses:
  - name: machine
    ready: false
    restartCount: 0
    state:
      terminated: {exitCode: 1, reason: Error, message: 'error creating machine: error in driver during machine creation: Insufficient resources to satisfy configured failover level for vSphere HA.', startedAt: '2025-02-14T15:19:18Z', finishedAt: '2025-02-14T15:22:00Z'}
