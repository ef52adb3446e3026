apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  name: hazel
  namespace: fleet-default
  uid: d8c5b3a7-d6a5-4e84-8bd6-877e5f240fdc
  creationTimestamp: '2025-03-28T09:34:00Z'
  finalizers: [wrangler.cattle.io/provisioning-cluster-remove, wrangler.cattle.io/rke-cluster-remove]
spec:
  kubernetesVersion: v1.31.7+rke2r1
  rkeConfig:
    machinePools:
    - {name: cp, quantity: 1, etcdRole: true, controlPlaneRole: true}
    - {name: work, quantity: 2, workerRole: true}
status:
  clusterName: c-m-6bff9gtb
  ready: true
  agentDeployed: true
  conditions:
  - {type: Created, status: 'True', lastUpdateTime: '2025-03-28T09:46:00Z'}
  - {type: RKECluster, status: 'True', lastUpdateTime: '2025-03-28T09:46:00Z'}
  - {type: Provisioned, status: 'True', lastUpdateTime: '2025-03-28T09:46:00Z'}
  - {type: Connected, status: 'True', lastUpdateTime: '2025-03-28T09:46:00Z'}
  - {type: Updated, status: Unknown, reason: Waiting, message: 'configuring worker node(s) hazel-work-42465-xn5pc: creating server [fleet-default/hazel-work-42465-xn5pc] of kind (VmwarevsphereMachine) for machine hazel-work-42465-xn5pc in infrastructure provider, waiting for agent to check in and apply initial plan', lastUpdateTime: '2025-05-27T09:30:12Z'}
  - {type: Ready, status: 'True', lastUpdateTime: '2025-03-28T09:46:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: hazel
  namespace: fleet-default
  uid: 3dcb24de-fcf8-4216-b1c3-35b0b0aaa0f1
  creationTimestamp: '2025-03-28T09:34:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: provisioning.cattle.io/v1, kind: Cluster, name: hazel, uid: d8c5b3a7-d6a5-4e84-8bd6-877e5f240fdc, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: rke.cattle.io/v1, kind: RKEControlPlane, name: hazel, namespace: fleet-default}
  infrastructureRef: {apiVersion: rke.cattle.io/v1, kind: RKECluster, name: hazel, namespace: fleet-default}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-28T09:40:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-03-28T09:40:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-03-28T09:40:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-03-28T09:35:00Z'}
---
apiVersion: rke.cattle.io/v1
kind: RKECluster
metadata:
  name: hazel
  namespace: fleet-default
  uid: 9e3562bc-5453-404d-8d75-8f8aa5dba239
  creationTimestamp: '2025-03-28T09:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: hazel, uid: 3dcb24de-fcf8-4216-b1c3-35b0b0aaa0f1, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-28T09:35:00Z'}
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  name: hazel
  namespace: fleet-default
  uid: eadbf5d0-9236-4582-b15d-4bb4daa62095
  creationTimestamp: '2025-03-28T09:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  finalizers: [wrangler.cattle.io/rke-control-plane-remove]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: hazel, uid: 3dcb24de-fcf8-4216-b1c3-35b0b0aaa0f1, controller: true}
spec: {clusterName: hazel, kubernetesVersion: v1.31.7+rke2r1}
status:
  ready: true
  initialized: true
  conditions:
  - {type: Provisioned, status: 'True', lastUpdateTime: '2025-03-28T09:46:00Z'}
  - {type: Ready, status: 'True', lastUpdateTime: '2025-03-28T09:46:00Z'}
  - {type: Reconciled, status: Unknown, reason: Waiting, message: 'configuring worker node(s) hazel-work-42465-xn5pc: creating server [fleet-default/hazel-work-42465-xn5pc] of kind (VmwarevsphereMachine) for machine hazel-work-42465-xn5pc in infrastructure provider, waiting for agent to check in and apply initial plan', lastUpdateTime: '2025-05-27T09:30:12Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: hazel-work
  namespace: fleet-default
  uid: c702a9dc-cc6d-468b-ae03-903eccaf5f55
  creationTimestamp: '2025-03-28T09:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: hazel, uid: 3dcb24de-fcf8-4216-b1c3-35b0b0aaa0f1}
spec:
  clusterName: hazel
  replicas: 2
  template:
    spec: {clusterName: hazel, version: v1.31.7+rke2r1}
status:
  replicas: 2
  readyReplicas: 1
  availableReplicas: 1
  updatedReplicas: 2
  unavailableReplicas: 1
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 1 available', lastTransitionTime: '2025-05-27T09:30:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 2 replicas, current 1 available', lastTransitionTime: '2025-05-27T09:30:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: hazel-work-42465
  namespace: fleet-default
  uid: 0a87a70e-297e-4f3c-839b-9358bf514df8
  creationTimestamp: '2025-03-28T09:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-work}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: hazel-work, uid: c702a9dc-cc6d-468b-ae03-903eccaf5f55, controller: true}
spec: {clusterName: hazel, replicas: 2}
status:
  replicas: 2
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 1), lastTransitionTime: '2025-05-27T09:30:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 2 replicas (actual 1), lastTransitionTime: '2025-05-27T09:30:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: hazel-work-42465-hcgbm
  namespace: fleet-default
  uid: 8553108a-85a9-439d-8980-c170485d914a
  creationTimestamp: '2025-03-28T09:35:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-work}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: hazel-work-42465, uid: 0a87a70e-297e-4f3c-839b-9358bf514df8, controller: true}
spec:
  clusterName: hazel
  version: v1.31.7+rke2r1
  providerID: rke2://hazel-work-42465-hcgbm
  bootstrap: {dataSecretName: hazel-work-42465-hcgbm}
  infrastructureRef: {apiVersion: rke-machine.cattle.io/v1, kind: VmwarevsphereMachine, name: hazel-work-42465-hcgbm, namespace: fleet-default}
status:
  phase: Running
  nodeRef: {kind: Node, name: hazel-work-42465-hcgbm}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-28T09:38:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-03-28T09:38:00Z'}
  - {type: NodeHealthy, status: 'True', lastTransitionTime: '2025-03-28T09:38:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-03-28T09:35:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: rke-machine.cattle.io/v1
kind: VmwarevsphereMachine
metadata:
  name: hazel-work-42465-hcgbm
  namespace: fleet-default
  uid: 8cff2b6f-90d7-4f97-99d9-eca725b7b9d4
  creationTimestamp: '2025-03-28T09:35:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  finalizers: [wrangler.cattle.io/machine-provision-remove]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: hazel-work-42465-hcgbm, uid: 8553108a-85a9-439d-8980-c170485d914a, controller: true}
spec: {providerID: 'rke2://hazel-work-42465-hcgbm'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-03-28T09:38:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: hazel-work-42465-xn5pc
  namespace: fleet-default
  uid: 20ba15b6-6ae1-4a11-85cf-d0c32c656b57
  creationTimestamp: '2025-05-27T09:30:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel, cluster.x-k8s.io/deployment-name: hazel-work}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: hazel-work-42465, uid: 0a87a70e-297e-4f3c-839b-9358bf514df8, controller: true}
spec:
  clusterName: hazel
  version: v1.31.7+rke2r1
  bootstrap: {dataSecretName: hazel-work-42465-xn5pc}
  infrastructureRef: {apiVersion: rke-machine.cattle.io/v1, kind: VmwarevsphereMachine, name: hazel-work-42465-xn5pc, namespace: fleet-default}
status:
  phase: Provisioning
  conditions:
  - {type: Ready, status: 'False', message: 1 of 2 completed, lastTransitionTime: '2025-05-27T09:30:12Z'}
  - {type: InfrastructureReady, status: 'False', message: 'creating server [fleet-default/hazel-work-42465-xn5pc] of kind (VmwarevsphereMachine) for machine hazel-work-42465-xn5pc in infrastructure provider', lastTransitionTime: '2025-05-27T09:30:12Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2025-05-27T09:30:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-05-27T09:30:00Z'}
  bootstrapReady: true
  infrastructureReady: false
---
apiVersion: rke-machine.cattle.io/v1
kind: VmwarevsphereMachine
metadata:
  name: hazel-work-42465-xn5pc
  namespace: fleet-default
  uid: f57a95fa-8d69-459a-bacd-321616809b6b
  creationTimestamp: '2025-05-27T09:30:00Z'
  labels: {cluster.x-k8s.io/cluster-name: hazel}
  finalizers: [wrangler.cattle.io/machine-provision-remove]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: hazel-work-42465-xn5pc, uid: 20ba15b6-6ae1-4a11-85cf-d0c32c656b57, controller: true}
spec: {}
status:
  ready: false
  conditions:
  - {type: CreateJob, status: 'False', message: 'creating server [fleet-default/hazel-work-42465-xn5pc] of kind (VmwarevsphereMachine) for machine hazel-work-42465-xn5pc in infrastructure provider'}
  - {type: Ready, status: 'False', message: 'creating server [fleet-default/hazel-work-42465-xn5pc] of kind (VmwarevsphereMachine) for machine hazel-work-42465-xn5pc in infrastructure provider'}
  jobName: hazel-work-42465-xn5pc-machine-provision
---
apiVersion: batch/v1
kind: Job
metadata:
  name: hazel-work-42465-xn5pc-machine-provision
  namespace: fleet-default
  uid: 2827cc76-047f-4b14-af5a-d6bf6e7acb3b
  creationTimestamp: '2025-05-27T09:30:12Z'
  labels: {rke.cattle.io/infra-machine-kind: VmwarevsphereMachine, rke.cattle.io/infra-machine-name: hazel-work-42465-xn5pc, rke.cattle.io/capi-machine-name: hazel-work-42465-xn5pc, rke.cattle.io/infra-remove: 'false'}
  ownerReferences:
  - {apiVersion: rke-machine.cattle.io/v1, kind: VmwarevsphereMachine, name: hazel-work-42465-xn5pc, uid: f57a95fa-8d69-459a-bacd-321616809b6b, controller: true}
spec: {backoffLimit: 0}
status: {active: 1, startTime: '2025-05-27T09:30:12Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: hazel-work-42465-xn5pc-machine-provision-8c2pd
  namespace: fleet-default
  uid: 2fb2b275-74c0-4e28-b681-61c51b6e5d57
  creationTimestamp: '2025-05-27T09:30:12Z'
  labels: {rke.cattle.io/infra-machine-kind: VmwarevsphereMachine, rke.cattle.io/infra-machine-name: hazel-work-42465-xn5pc, rke.cattle.io/capi-machine-name: hazel-work-42465-xn5pc, rke.cattle.io/infra-remove: 'false', job-name: hazel-work-42465-xn5pc-machine-provision}
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: hazel-work-42465-xn5pc-machine-provision, uid: 2827cc76-047f-4b14-af5a-d6bf6e7acb3b, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: machine, image: 'registry.example/fleet-default/machine:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-05-27T09:30:12Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-05-27T09:30:36Z'}
  containerStatuses:
  - name: machine
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-05-27T09:30:24Z'}
