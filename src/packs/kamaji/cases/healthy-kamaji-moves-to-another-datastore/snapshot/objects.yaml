apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata:
  name: linnet
  namespace: tenants
  uid: 0e7519ca-f654-4d76-a6ea-077515bfc286
  creationTimestamp: '2025-04-12T13:01:00Z'
  finalizers: [finalizer.kamaji.clastix.io]
spec:
  dataStore: fast
  kubernetes: {version: v1.31.1}
  controlPlane:
    deployment: {replicas: 2}
    service: {serviceType: LoadBalancer}
status:
  controlPlaneEndpoint: 192.0.2.66:6443
  kubernetesResources:
    version: {status: Migrating, version: v1.31.1}
    deployment: {name: linnet, namespace: tenants, replicas: 2, readyReplicas: 2, availableReplicas: 2}
  storage: {dataStoreName: default, driver: etcd}
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata:
  name: redpoll
  namespace: tenants
  uid: 58284834-5bb7-43db-80e0-234a391b047a
  creationTimestamp: '2025-07-01T13:01:00Z'
  finalizers: [finalizer.kamaji.clastix.io]
spec:
  dataStore: default
  kubernetes: {version: v1.31.1}
  controlPlane:
    deployment: {replicas: 2}
    service: {serviceType: LoadBalancer}
status:
  controlPlaneEndpoint: 192.0.2.67:6443
  kubernetesResources:
    version: {status: Ready, version: v1.31.1}
    deployment: {name: redpoll, namespace: tenants, replicas: 2, readyReplicas: 2, availableReplicas: 2}
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: DataStore
metadata: {name: default, uid: d65fd671-f073-4a40-b322-de019242c0d9, creationTimestamp: '2025-04-02T13:01:00Z'}
spec:
  driver: etcd
  endpoints: ['default-0.default.kamaji-system.svc:2379']
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: DataStore
metadata: {name: fast, uid: ac84b260-a247-4eaf-b437-37b630f90412, creationTimestamp: '2025-04-02T13:01:00Z'}
spec:
  driver: etcd
  endpoints: ['fast-0.fast.kamaji-system.svc:2379']
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate-0e7519ca-f654-4d76-a6ea-077515bfc286
  namespace: kamaji-system
  uid: b26e9ba4-495c-4f54-a5fa-d22502937a4e
  creationTimestamp: '2025-07-21T12:59:48Z'
  labels: {tcp.kamaji.clastix.io/name: linnet, tcp.kamaji.clastix.io/namespace: tenants, kamaji.clastix.io/component: migrate}
spec: {}
status: {active: 1, startTime: '2025-07-21T12:59:48Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: migrate-0e7519ca-f654-4d76-a6ea-077515bfc286-lxcvv
  namespace: kamaji-system
  uid: 99f5f8fa-33af-48a3-89a1-403477242d12
  creationTimestamp: '2025-07-21T12:59:48Z'
  ownerReferences:
  - {apiVersion: batch/v1, kind: Job, name: migrate-0e7519ca-f654-4d76-a6ea-077515bfc286, uid: b26e9ba4-495c-4f54-a5fa-d22502937a4e, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: migrate, image: 'registry.example/kamaji-system/migrate:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-07-21T12:59:48Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-07-21T13:00:12Z'}
  containerStatuses:
  - name: migrate
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-07-21T13:00:00Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: kamaji, namespace: kamaji-system, uid: 33f9a078-a769-45b8-a442-7f330f6ee163, creationTimestamp: '2025-06-21T13:01:00Z', generation: 1}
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-06-21T13:01:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: kamaji-ksqv5nnjmq-ggdws
  namespace: kamaji-system
  uid: 285d5858-f73c-4ef9-9262-c13efddba900
  creationTimestamp: '2025-06-21T13:01:00Z'
  labels: {app: kamaji, pod-template-hash: ksqv5nnjmq}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: kamaji-ksqv5nnjmq, uid: 377fedd2-1275-4cf0-9935-0c5cf336b117, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/kamaji-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-06-21T13:01:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-06-21T13:01:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-06-21T13:01:12Z'}
