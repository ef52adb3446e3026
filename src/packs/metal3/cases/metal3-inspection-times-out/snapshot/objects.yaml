apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: sled-5
  namespace: metal3
  uid: 4935036d-4661-4cc9-8f21-22e8b70f3a2e
  creationTimestamp: '2024-01-28T10:42:00Z'
  finalizers: [baremetalhost.metal3.io]
spec:
  online: true
  bootMACAddress: 52:54:00:3a:10:01
  bmc: {address: 'ipmi://192.0.2.31', credentialsName: sled-5-bmc}
status:
  operationalStatus: error
  errorType: inspection error
  errorMessage: Introspection timeout
  errorCount: 2
  poweredOn: true
  lastUpdated: '2024-01-28T11:54:00Z'
  provisioning: {state: inspecting, ID: 1295b7e1-1cb6-4fb8-82a6-8c05d09fd0db}
  operationHistory:
    register: {start: '2024-01-28T10:42:00Z', end: '2024-01-28T10:43:00Z'}
    inspect: {start: '2024-01-28T10:43:00Z', end: null}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: sled-4
  namespace: metal3
  uid: 9a36f9b4-878f-4c6e-89cc-bed8bc6a7772
  creationTimestamp: '2024-01-22T12:00:00Z'
  finalizers: [baremetalhost.metal3.io]
spec:
  online: true
  bootMACAddress: 52:54:00:3a:10:02
  bmc: {address: 'ipmi://192.0.2.32', credentialsName: sled-4-bmc}
status:
  operationalStatus: OK
  errorMessage: ''
  errorCount: 0
  poweredOn: true
  lastUpdated: '2024-01-23T12:00:00Z'
  provisioning: {state: available, ID: 980dce8f-1b6f-4c6d-b1c5-2a624f23b893}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: baremetal-operator-controller-manager, namespace: baremetal-operator-system, uid: e6bc3c36-2d19-487a-b3fa-3467ddb46a90, creationTimestamp: '2024-01-22T12:00:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: baremetal-operator-controller-manager}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2024-01-22T12:00:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: baremetal-operator-controller-manager-j7qstzml8x-gst6w
  namespace: baremetal-operator-system
  uid: 9b29c380-677d-4472-be8e-4df35fbefb3f
  creationTimestamp: '2024-01-22T12:00:00Z'
  labels: {app: baremetal-operator-controller-manager, pod-template-hash: j7qstzml8x}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: baremetal-operator-controller-manager-j7qstzml8x, uid: 64fd2ab4-c84c-4847-9b83-29091372e43c, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/baremetal-operator-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2024-01-22T12:00:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2024-01-22T12:00:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2024-01-22T12:00:12Z'}
