apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: snipe
  namespace: dev
  uid: eed82a7c-e022-4d31-bb7a-1c8283a00f43
  creationTimestamp: '2025-10-02T11:01:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
  labels: {cni: calico}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: snipe-cp, namespace: dev}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, name: snipe, namespace: dev}
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: false
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  - {type: ControlPlaneInitialized, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  - {type: ControlPlaneReady, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-02T11:02:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata:
  name: snipe
  namespace: dev
  uid: 2a02e75b-6489-439f-b92c-5bfeb4028024
  creationTimestamp: '2025-10-02T11:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe}
  finalizers: [openstackcluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: snipe, uid: eed82a7c-e022-4d31-bb7a-1c8283a00f43, controller: true}
spec:
  controlPlaneEndpoint: {host: 192.0.2.40, port: 6443}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T11:02:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: snipe-cp
  namespace: dev
  uid: fcbf73c1-c028-4052-9cee-85709b61a62e
  creationTimestamp: '2025-10-02T11:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: snipe, uid: eed82a7c-e022-4d31-bb7a-1c8283a00f43, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: snipe-cp}
status:
  initialized: true
  ready: false
  replicas: 1
  readyReplicas: 0
  updatedReplicas: 1
  version: v1.29.6
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  - {type: Available, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  - {type: MachinesReady, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  - {type: Resized, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  unavailableReplicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: snipe-cp-d45hw
  namespace: dev
  uid: 774bce58-883d-44b2-b816-020861e60be9
  creationTimestamp: '2025-10-02T11:03:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe, cluster.x-k8s.io/control-plane: ''}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: snipe-cp, uid: fcbf73c1-c028-4052-9cee-85709b61a62e, controller: true}
spec:
  clusterName: snipe
  version: v1.29.6
  providerID: openstack://88b16817-0fa1-40aa-ae20-092b77b6ef5a
  bootstrap: {dataSecretName: snipe-cp-d45hw}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: snipe-cp-d45hw, namespace: dev}
status:
  phase: Running
  nodeRef: {kind: Node, name: snipe-cp-d45hw}
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T11:06:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-02T11:06:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeConditionsFailed, message: 'Node condition Ready is False. ', lastTransitionTime: '2025-10-02T11:07:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-10-02T11:03:00Z'}
  bootstrapReady: true
  infrastructureReady: true
  v1beta2:
    conditions:
    - {type: NodeReady, status: 'False', reason: NodeNotReady, message: '* Node.Ready: container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized', lastTransitionTime: '2025-10-02T11:07:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata:
  name: snipe-cp-d45hw
  namespace: dev
  uid: 74eaaf35-dfff-4290-b253-4f52690aa1b5
  creationTimestamp: '2025-10-02T11:03:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe}
  finalizers: [openstackmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: snipe-cp-d45hw, uid: 774bce58-883d-44b2-b816-020861e60be9, controller: true}
spec: {providerID: 'openstack://88b16817-0fa1-40aa-ae20-092b77b6ef5a'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T11:06:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: snipe-md-0
  namespace: dev
  uid: 9a7ec719-2a54-4059-8893-c807e28f9001
  creationTimestamp: '2025-10-02T11:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: snipe, uid: eed82a7c-e022-4d31-bb7a-1c8283a00f43}
spec:
  clusterName: snipe
  replicas: 1
  template:
    spec: {clusterName: snipe, version: v1.29.6}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 1
  unavailableReplicas: 1
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2025-10-02T11:01:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2025-10-02T11:01:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: snipe-md-0-pqg55
  namespace: dev
  uid: b826c87b-779a-44c3-9562-8e353dfe0357
  creationTimestamp: '2025-10-02T11:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe, cluster.x-k8s.io/deployment-name: snipe-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: snipe-md-0, uid: 9a7ec719-2a54-4059-8893-c807e28f9001, controller: true}
spec: {clusterName: snipe, replicas: 1}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2025-10-02T11:01:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2025-10-02T11:01:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: snipe-md-0-pqg55-tkwsq
  namespace: dev
  uid: cb58389a-5cf4-4266-b022-2052da529b67
  creationTimestamp: '2025-10-02T11:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe, cluster.x-k8s.io/deployment-name: snipe-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: snipe-md-0-pqg55, uid: b826c87b-779a-44c3-9562-8e353dfe0357, controller: true}
spec:
  clusterName: snipe
  version: v1.29.6
  providerID: openstack://8b1e34b0-2867-46e5-a05d-e7a890e6ba98
  bootstrap: {dataSecretName: snipe-md-0-pqg55-tkwsq}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: snipe-md-0-pqg55-tkwsq, namespace: dev}
status:
  phase: Provisioned
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T11:08:00Z'}
  - {type: InfrastructureReady, status: 'True', lastTransitionTime: '2025-10-02T11:08:00Z'}
  - {type: NodeHealthy, status: 'False', severity: Warning, reason: NodeProvisioning, lastTransitionTime: '2025-10-02T11:08:00Z'}
  - {type: BootstrapReady, status: 'True', lastTransitionTime: '2025-10-02T11:07:00Z'}
  bootstrapReady: true
  infrastructureReady: true
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata:
  name: snipe-md-0-pqg55-tkwsq
  namespace: dev
  uid: 0a879b4e-2839-4e5a-aaa2-ae39d5bd8c9b
  creationTimestamp: '2025-10-02T11:01:00Z'
  labels: {cluster.x-k8s.io/cluster-name: snipe}
  finalizers: [openstackmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: snipe-md-0-pqg55-tkwsq, uid: cb58389a-5cf4-4266-b022-2052da529b67, controller: true}
spec: {providerID: 'openstack://8b1e34b0-2867-46e5-a05d-e7a890e6ba98'}
status:
  ready: true
  conditions:
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-02T11:08:00Z'}
---
apiVersion: addons.cluster.x-k8s.io/v1beta1
kind: ClusterResourceSet
metadata: {name: cni, namespace: dev, uid: c92eb740-68e6-47e5-9852-abd9a73147e7, creationTimestamp: '2025-09-02T11:09:00Z'}
spec:
  clusterSelector:
    matchLabels: {cni: calico}
  resources:
  - {kind: ConfigMap, name: calico}
status:
  conditions:
  - {type: ResourcesApplied, status: 'True', lastTransitionTime: '2025-10-02T11:07:30Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capi-controller-manager
  namespace: capi-system
  uid: 916af1eb-0c0e-4f8f-af10-210bc877534b
  creationTimestamp: '2025-09-23T11:09:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: cluster-api}
spec:
  replicas: 1
  selector:
    matchLabels: {app: capi-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-09-23T11:09:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capi-controller-manager-7sxk6b9wvl-b6pmp
  namespace: capi-system
  uid: 1453b95c-272a-419f-a123-801de0b8dbdb
  creationTimestamp: '2025-09-23T11:09:00Z'
  labels: {app: capi-controller-manager, cluster.x-k8s.io/provider: cluster-api, pod-template-hash: 7sxk6b9wvl}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capi-controller-manager-7sxk6b9wvl, uid: 9deba6fa-670e-4e11-ae41-d59d744f4885, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capi-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-09-23T11:09:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-09-23T11:09:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-09-23T11:09:12Z'}
