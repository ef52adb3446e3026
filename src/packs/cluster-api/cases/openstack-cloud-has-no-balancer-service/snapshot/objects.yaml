apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: orache
  namespace: cloud
  uid: b766d997-b22c-44eb-bb6b-2a432278636e
  creationTimestamp: '2024-03-15T07:34:00Z'
  finalizers: [cluster.cluster.x-k8s.io]
spec:
  controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlane, name: orache-cp, namespace: cloud}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackCluster, name: orache, namespace: cloud}
status:
  phase: Provisioning
  infrastructureReady: false
  controlPlaneReady: false
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up control plane to 1 replicas (actual 0), lastTransitionTime: '2024-03-15T07:34:30Z'}
  - {type: ControlPlaneInitialized, status: 'False', severity: Info, reason: WaitingForControlPlaneProviderInitialized, message: Waiting for control plane provider to indicate the control plane has been initialized, lastTransitionTime: '2024-03-15T07:34:00Z'}
  - {type: ControlPlaneReady, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up control plane to 1 replicas (actual 0), lastTransitionTime: '2024-03-15T07:34:30Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: WaitingForInfrastructure, lastTransitionTime: '2024-03-15T07:34:00Z'}
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackCluster
metadata:
  name: orache
  namespace: cloud
  uid: 46e7c168-f2c7-4a8e-81d7-b097b128ded5
  creationTimestamp: '2024-03-15T07:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: orache}
  finalizers: [openstackcluster.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: orache, uid: b766d997-b22c-44eb-bb6b-2a432278636e, controller: true}
spec:
  apiServerLoadBalancer: {enabled: true}
  identityRef: {name: orache-cloud-config, cloudName: openstack}
status:
  ready: false
  network: {id: c24571b6-64f2-4508-8d24-a87c0ed1345f, name: k8s-clusterapi-cluster-cloud-orache}
  router: {id: 5926afe3-d0d1-4fb2-818a-0508b48e8210, name: k8s-clusterapi-cluster-cloud-orache}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: orache-cp
  namespace: cloud
  uid: ba3baf54-f97c-436a-a11b-daa320e62f75
  creationTimestamp: '2024-03-15T07:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: orache}
  finalizers: [kubeadm.controlplane.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: orache, uid: b766d997-b22c-44eb-bb6b-2a432278636e, controller: true}
spec:
  replicas: 1
  version: v1.29.6
  machineTemplate:
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachineTemplate, name: orache-cp}
status:
  replicas: 0
  unavailableReplicas: 0
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up control plane to 1 replicas (actual 0), lastTransitionTime: '2024-03-15T07:34:30Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up control plane to 1 replicas (actual 0), lastTransitionTime: '2024-03-15T07:34:30Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: orache-md-0
  namespace: cloud
  uid: 3a8780b5-9b63-47df-854d-913679a61c03
  creationTimestamp: '2024-03-15T07:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: orache}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: orache, uid: b766d997-b22c-44eb-bb6b-2a432278636e}
spec:
  clusterName: orache
  replicas: 1
  template:
    spec: {clusterName: orache, version: v1.29.6}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  updatedReplicas: 1
  unavailableReplicas: 1
  phase: ScalingUp
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2024-03-15T07:34:00Z'}
  - {type: Available, status: 'False', severity: Warning, reason: WaitingForAvailableMachines, message: 'Minimum availability requires 1 replicas, current 0 available', lastTransitionTime: '2024-03-15T07:34:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: orache-md-0-9xxpr
  namespace: cloud
  uid: c15ed904-9886-438b-a9c3-39a6b51d2665
  creationTimestamp: '2024-03-15T07:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: orache, cluster.x-k8s.io/deployment-name: orache-md-0}
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineDeployment, name: orache-md-0, uid: 3a8780b5-9b63-47df-854d-913679a61c03, controller: true}
spec: {clusterName: orache, replicas: 1}
status:
  replicas: 1
  readyReplicas: 0
  availableReplicas: 0
  conditions:
  - {type: Ready, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2024-03-15T07:34:00Z'}
  - {type: Resized, status: 'False', severity: Warning, reason: ScalingUp, message: Scaling up MachineSet to 1 replicas (actual 0), lastTransitionTime: '2024-03-15T07:34:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: orache-md-0-9xxpr-rlf28
  namespace: cloud
  uid: a1a56a4c-8fc5-4a0b-874a-305ca87d65db
  creationTimestamp: '2024-03-15T07:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: orache, cluster.x-k8s.io/deployment-name: orache-md-0}
  finalizers: [machine.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: orache-md-0-9xxpr, uid: c15ed904-9886-438b-a9c3-39a6b51d2665, controller: true}
spec:
  clusterName: orache
  version: v1.29.6
  bootstrap: {}
  infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: OpenStackMachine, name: orache-md-0-9xxpr-rlf28, namespace: cloud}
status:
  phase: Pending
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: WaitingForClusterInfrastructure, message: 0 of 2 completed, lastTransitionTime: '2024-03-15T07:34:12Z'}
  - {type: InfrastructureReady, status: 'False', severity: Info, reason: WaitingForClusterInfrastructure, lastTransitionTime: '2024-03-15T07:34:12Z'}
  - {type: NodeHealthy, status: 'False', severity: Info, reason: WaitingForNodeRef, lastTransitionTime: '2024-03-15T07:34:00Z'}
  - {type: BootstrapReady, status: 'False', severity: Info, reason: WaitingForControlPlaneAvailable, lastTransitionTime: '2024-03-15T07:34:00Z'}
  bootstrapReady: false
  infrastructureReady: false
---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
kind: OpenStackMachine
metadata:
  name: orache-md-0-9xxpr-rlf28
  namespace: cloud
  uid: 25ccd0e2-77dd-44da-9110-332115bc1ea0
  creationTimestamp: '2024-03-15T07:34:00Z'
  labels: {cluster.x-k8s.io/cluster-name: orache}
  finalizers: [openstackmachine.infrastructure.cluster.x-k8s.io]
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: orache-md-0-9xxpr-rlf28, uid: a1a56a4c-8fc5-4a0b-874a-305ca87d65db, controller: true}
spec: {}
status:
  ready: false
  conditions:
  - {type: Ready, status: 'False', severity: Info, reason: WaitingForClusterInfrastructure, lastTransitionTime: '2024-03-15T07:34:12Z'}
  - {type: InstanceReady, status: 'False', severity: Info, reason: WaitingForClusterInfrastructure, lastTransitionTime: '2024-03-15T07:34:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: capo-controller-manager
  namespace: capo-system
  uid: 68e548e5-6c2a-4f41-ab0d-1cde1d7f9b27
  creationTimestamp: '2024-03-11T08:30:00Z'
  generation: 1
  labels: {cluster.x-k8s.io/provider: infrastructure-openstack}
spec:
  replicas: 1
  selector:
    matchLabels: {app: capo-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-03-11T08:30:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: capo-controller-manager-rxw7hdcmlj-f7rkv
  namespace: capo-system
  uid: 56ef577e-051e-4cc8-bc06-1f8507c0b20b
  creationTimestamp: '2024-03-11T08:30:00Z'
  labels: {app: capo-controller-manager, cluster.x-k8s.io/provider: infrastructure-openstack, pod-template-hash: rxw7hdcmlj}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: capo-controller-manager-rxw7hdcmlj, uid: 6c3ced52-6110-4bb3-8f00-8d539a8811b3, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/capo-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-03-11T08:30:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-03-11T08:30:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-03-11T08:30:12Z'}
