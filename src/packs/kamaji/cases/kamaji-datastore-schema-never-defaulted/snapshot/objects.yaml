apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata: {name: pipit, namespace: tenants, uid: 4c4d9148-a26d-4fc4-98f6-949075b69a9e, creationTimestamp: '2024-10-30T17:03:00Z'}
spec:
  dataStore: default
  kubernetes: {version: v1.31.1}
  controlPlane:
    deployment: {replicas: 2}
    service: {serviceType: LoadBalancer}
status:
  controlPlaneEndpoint: 192.0.2.65:6443
  kubernetesResources:
    version: {status: Provisioning}
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: DataStore
metadata: {name: default, uid: 54b9a3d9-e88d-4c81-9b0e-ecfcc9943fb4, creationTimestamp: '2024-10-30T16:30:00Z'}
spec:
  driver: etcd
  endpoints: ['etcd-0.etcd.kamaji-system.svc.cluster.local:2379']
status:
  usedBy: [tenants/pipit]
---
apiVersion: v1
kind: Service
metadata:
  name: pipit
  namespace: tenants
  uid: 32b30e8c-7245-48f9-8ab7-9e3da1985afc
  creationTimestamp: '2024-10-30T17:03:00Z'
  ownerReferences:
  - {apiVersion: kamaji.clastix.io/v1alpha1, kind: TenantControlPlane, name: pipit, uid: 4c4d9148-a26d-4fc4-98f6-949075b69a9e, controller: true}
spec:
  type: LoadBalancer
  ports:
  - {port: 6443}
status:
  loadBalancer:
    ingress:
    - {ip: 192.0.2.65}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kamaji, namespace: kamaji-system, uid: d3f7b431-aa43-427b-8be8-62e14805a6d5, creationTimestamp: '2024-10-30T16:30:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: kamaji}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-10-30T16:30:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: kamaji-5twnqhd824-rs8zx
  namespace: kamaji-system
  uid: 5e8ce2f7-30fc-4343-8f50-532a2da41c28
  creationTimestamp: '2024-10-30T16:30:00Z'
  labels: {app: kamaji, pod-template-hash: 5twnqhd824}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: kamaji-5twnqhd824, uid: 6624432a-f5da-4b43-8587-935c00e31249, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/kamaji-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-10-30T16:30:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-10-30T16:30:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-10-30T16:30:12Z'}
