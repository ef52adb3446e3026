apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: b00bd9a4-f18f-4ae3-a7f5-4830ea5e010e, creationTimestamp: '2025-04-26T14:00:00Z'}
spec:
  clusterID: 2b0bed8f-c28d-436a-a157-16af07d247e3
  channel: stable-4
  desiredUpdate: {version: 4.20.0-okd-scos.8, image: 'quay.io/okd/scos-release@sha256:ad5ed97d56fcb98db2da2c4b6d7484a8490dfd9a7c544c1e2ca0e3789d7d4402'}
status:
  desired: {version: 4.20.0-okd-scos.8, image: 'quay.io/okd/scos-release@sha256:ad5ed97d56fcb98db2da2c4b6d7484a8490dfd9a7c544c1e2ca0e3789d7d4402'}
  history:
  - {state: Partial, version: 4.20.0-okd-scos.8, image: 'quay.io/okd/scos-release@sha256:ad5ed97d56fcb98db2da2c4b6d7484a8490dfd9a7c544c1e2ca0e3789d7d4402', startedTime: '2025-11-10T08:45:00Z', completionTime: null, verified: true}
  - {state: Completed, version: 4.20.0-okd-scos.7, image: 'quay.io/okd/scos-release@sha256:6a11dc93a48b9bc71740b4991bd524334fb972080a275483b92eca5e95207328', startedTime: '2025-10-13T14:00:00Z', completionTime: '2025-10-13T15:10:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.20.0-okd-scos.7, lastTransitionTime: '2025-04-26T14:40:00Z'}
  - {type: Failing, status: 'True', reason: ClusterOperatorDegraded, message: Cluster operator console is degraded, lastTransitionTime: '2025-11-10T10:10:00Z'}
  - {type: Progressing, status: 'True', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.20.0-okd-scos.8: wait has exceeded 40 minutes for these operators: console', lastTransitionTime: '2025-11-10T08:45:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.20.0-okd-scos.8" image="quay.io/okd/scos-release@sha256:ad5ed97d56fcb98db2da2c4b6d7484a8490dfd9a7c544c1e2ca0e3789d7d4402"', lastTransitionTime: '2025-11-10T08:45:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2025-10-13T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd, uid: 24119d9b-98cf-4545-8786-0114abda9162, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.8}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-10T09:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver, uid: e88f35c1-031f-4b57-8d9c-2f88845a6be3, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.8}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-10T09:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: authentication, uid: ccda57e8-6f73-4afa-a816-c160981ad959, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.8}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-10T09:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress, uid: 76b7fa04-a6a7-4c07-9fc1-bac3672615cd, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.8}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-10T09:30:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network, uid: fe24af19-608e-48a2-a8db-e0d5fef5177f, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.7}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-02T14:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: dns, uid: fa2faddd-f9fc-4f59-b56c-01fe1190082b, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.7}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-02T14:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: 1f0e1bd0-16dd-484d-bdfa-9f86f8c0142d, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.7}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-02T14:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: console, uid: 930a9e06-f667-4135-aef1-339b2ef79272, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.20.0-okd-scos.8}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2025-11-10T09:32:00Z'}
  - {type: Degraded, status: 'True', reason: StorageVersionMigration_FailedCheckCRDStoredVersions, message: 'StorageVersionMigrationDegraded: Get "https://172.30.0.1:443/apis/apiextensions.k8s.io/v1/customresourcedefinitions/consoleplugins.console.openshift.io": context canceled', lastTransitionTime: '2025-11-10T09:30:00Z'}
---
apiVersion: operator.openshift.io/v1
kind: Console
metadata: {name: cluster, uid: 3ee921c3-4515-41f6-ac3a-f8a68499700b, creationTimestamp: '2025-04-26T14:00:00Z'}
spec: {managementState: Managed}
status:
  conditions:
  - {type: StorageVersionMigrationDegraded, status: 'True', reason: FailedCheckCRDStoredVersions, message: 'Get "https://172.30.0.1:443/apis/apiextensions.k8s.io/v1/customresourcedefinitions/consoleplugins.console.openshift.io": context canceled', lastTransitionTime: '2025-11-10T09:28:00Z'}
  - {type: DeploymentAvailable, status: 'True', lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: RouteHealthDegraded, status: 'False', lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: migration.k8s.io/v1alpha1
kind: StorageVersionMigration
metadata: {name: console-plugin-storage-version-migration, uid: cc6326d3-6fcb-4b41-9e13-fe490939f1d9, creationTimestamp: '2025-11-12T13:46:00Z'}
spec:
  resource: {group: console.openshift.io, version: v1, resource: consoleplugins}
status:
  conditions:
  - {type: Succeeded, status: 'True', lastUpdateTime: '2025-11-12T13:46:06Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: console, namespace: openshift-console, uid: 2ff3b149-00c1-4c53-93c5-19a49b6fd2ea, creationTimestamp: '2025-11-10T09:30:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: console}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-11-10T09:30:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: console-vtwrxwqwx9-44pl5
  namespace: openshift-console
  uid: 7b48a24e-d8ce-4bec-96e0-4da4663f60b9
  creationTimestamp: '2025-11-10T09:30:00Z'
  labels: {app: console, pod-template-hash: vtwrxwqwx9}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: console-vtwrxwqwx9, uid: df127119-8605-44d5-a78c-83af2666c1f2, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: console, image: 'registry.example/openshift-console/console:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-11-10T09:30:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-10T09:30:24Z'}
  containerStatuses:
  - name: console
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-11-10T09:30:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: console-operator, namespace: openshift-console-operator, uid: 9aef8967-95f6-4a94-aa70-e4cc9b93ba65, creationTimestamp: '2025-11-10T09:28:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: console-operator}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2025-11-10T09:28:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: console-operator-qlxgtn9vrp-z25v6
  namespace: openshift-console-operator
  uid: 92fadbda-c171-4fe0-a610-541173239b59
  creationTimestamp: '2025-11-10T09:28:00Z'
  labels: {app: console-operator, pod-template-hash: qlxgtn9vrp}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: console-operator-qlxgtn9vrp, uid: 9a4664ed-bbc0-4796-b229-709096a83285, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: console-operator, image: 'registry.example/openshift-console-operator/console-operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2025-11-10T09:28:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2025-11-10T09:28:24Z'}
  containerStatuses:
  - name: console-operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2025-11-10T09:28:12Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: master, uid: d1f9dab2-8e2d-49f1-8f25-a8bf8975c8f4, creationTimestamp: '2025-04-26T14:00:00Z'}
spec:
  paused: false
  configuration: {name: rendered-master-497eb5fa32bc1134aa2189c2c61e7c0d}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
status:
  configuration: {name: rendered-master-497eb5fa32bc1134aa2189c2c61e7c0d}
  machineCount: 3
  updatedMachineCount: 3
  readyMachineCount: 3
  unavailableMachineCount: 0
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'True', lastTransitionTime: '2025-11-02T14:00:00Z'}
  - {type: Updating, status: 'False', lastTransitionTime: '2025-11-02T14:00:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2025-10-23T14:00:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker, uid: 498d94ec-1895-4e78-9b0d-4f94f183be6a, creationTimestamp: '2025-04-26T14:00:00Z'}
spec:
  paused: false
  configuration: {name: rendered-worker-4fb611823b7524904139cd12ed238252}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/worker: ''}
status:
  configuration: {name: rendered-worker-4fb611823b7524904139cd12ed238252}
  machineCount: 3
  updatedMachineCount: 3
  readyMachineCount: 3
  unavailableMachineCount: 0
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'True', lastTransitionTime: '2025-11-02T14:00:00Z'}
  - {type: Updating, status: 'False', lastTransitionTime: '2025-11-02T14:00:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2025-10-23T14:00:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2025-10-23T14:00:00Z'}
