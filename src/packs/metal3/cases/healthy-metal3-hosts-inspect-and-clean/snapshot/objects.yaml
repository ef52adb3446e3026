apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: sled-8
  namespace: metal3
  uid: bea0c8c1-6f53-4218-a57f-3040f3dd4493
  creationTimestamp: '2025-10-23T14:00:00Z'
  finalizers: [baremetalhost.metal3.io]
spec:
  online: true
  bootMACAddress: 52:54:00:3a:10:01
  bmc: {address: 'redfish://192.0.2.31', credentialsName: sled-8-bmc}
status:
  operationalStatus: OK
  errorMessage: ''
  errorCount: 0
  poweredOn: true
  lastUpdated: '2025-10-23T14:01:00Z'
  provisioning: {state: inspecting, ID: 01e8e9b1-a2c9-4bc4-92ab-db41dbd948f6}
  operationHistory:
    register: {start: '2025-10-23T14:00:00Z', end: '2025-10-23T14:01:00Z'}
    inspect: {start: '2025-10-23T14:01:00Z', end: null}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: sled-2
  namespace: metal3
  uid: c4d99713-a6e3-49ca-8224-11294febf6f6
  creationTimestamp: '2025-04-06T14:12:00Z'
  finalizers: [baremetalhost.metal3.io]
spec:
  online: true
  bootMACAddress: 52:54:00:3a:10:03
  bmc: {address: 'redfish://192.0.2.33', credentialsName: sled-2-bmc}
status:
  operationalStatus: OK
  errorMessage: ''
  errorCount: 0
  poweredOn: true
  lastUpdated: '2025-10-23T14:05:00Z'
  provisioning: {state: deprovisioning, ID: ae236772-5300-405d-adf6-6f8a9325bd33}
  operationHistory:
    deprovision: {start: '2025-10-23T14:05:00Z', end: null}
---
apiVersion: metal3.io/v1alpha1
kind: BareMetalHost
metadata:
  name: sled-3
  namespace: metal3
  uid: 840590e9-1bf4-448e-a4db-38b483f07a4e
  creationTimestamp: '2025-04-06T14:12:00Z'
  finalizers: [baremetalhost.metal3.io]
spec:
  online: true
  bootMACAddress: 52:54:00:3a:10:04
  bmc: {address: 'redfish://192.0.2.34', credentialsName: sled-3-bmc}
status:
  operationalStatus: OK
  errorMessage: ''
  errorCount: 0
  poweredOn: true
  lastUpdated: '2025-10-14T14:12:00Z'
  provisioning: {state: available, ID: 2443b7f4-f17b-4398-8579-72f78743e88d}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: baremetal-operator-controller-manager, namespace: baremetal-operator-system, uid: 41acc578-4fd5-4613-8743-e79645c2546b, creationTimestamp: '2025-10-03T14:12:00Z', generation: 1}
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
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-10-03T14:12:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: baremetal-operator-controller-manager-ktb66x4mnw-zgpf6
  namespace: baremetal-operator-system
  uid: 5fd9fb4f-c925-4c37-b072-8cac6e89c7bb
  creationTimestamp: '2025-10-03T14:12:00Z'
  labels: {app: baremetal-operator-controller-manager, pod-template-hash: ktb66x4mnw}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: baremetal-operator-controller-manager-ktb66x4mnw, uid: b0bfa159-b911-4ca8-b599-734fe92000d5, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: manager, image: 'registry.example/baremetal-operator-system/manager:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-10-03T14:12:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-10-03T14:12:24Z'}
  containerStatuses:
  - name: manager
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-10-03T14:12:12Z'}
