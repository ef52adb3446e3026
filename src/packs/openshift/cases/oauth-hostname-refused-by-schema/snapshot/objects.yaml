apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: d48a4264-20ab-4d33-8c72-a478be1e6165, creationTimestamp: '2021-06-28T10:00:00Z'}
spec:
  clusterID: ce745f16-a961-4b4f-9ea9-9b1c716a9d1b
  channel: stable-4
  desiredUpdate: {version: 4.9.0-0.okd-2021-12-12-025847, image: 'quay.io/openshift/okd@sha256:158da203834c87e2e6872fb90a416511156707c56a2d204d158ccece9dd2cbae'}
status:
  desired: {version: 4.9.0-0.okd-2021-12-12-025847, image: 'quay.io/openshift/okd@sha256:158da203834c87e2e6872fb90a416511156707c56a2d204d158ccece9dd2cbae'}
  history:
  - {state: Partial, version: 4.9.0-0.okd-2021-12-12-025847, image: 'quay.io/openshift/okd@sha256:158da203834c87e2e6872fb90a416511156707c56a2d204d158ccece9dd2cbae', startedTime: '2022-01-12T17:00:00Z', completionTime: null, verified: true}
  - {state: Completed, version: 4.9.0-0.okd-2021-11-28-035710, image: 'quay.io/openshift/okd@sha256:48a715fa0662001008f727a45a8685a0705768cfb361d44096b4dcb0dce31b4d', startedTime: '2021-12-15T10:00:00Z', completionTime: '2021-12-15T11:10:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.9.0-0.okd-2021-11-28-035710, lastTransitionTime: '2021-06-28T10:40:00Z'}
  - {type: Failing, status: 'True', reason: ClusterOperatorDegraded, message: Cluster operator authentication is degraded, lastTransitionTime: '2022-01-12T18:20:00Z'}
  - {type: Progressing, status: 'True', reason: ClusterOperatorDegraded, message: 'Unable to apply 4.9.0-0.okd-2021-12-12-025847: wait has exceeded 40 minutes for these operators: authentication', lastTransitionTime: '2022-01-12T17:00:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.9.0-0.okd-2021-12-12-025847" image="quay.io/openshift/okd@sha256:158da203834c87e2e6872fb90a416511156707c56a2d204d158ccece9dd2cbae"', lastTransitionTime: '2022-01-12T17:00:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2021-12-15T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: etcd, uid: f9d35d3a-233f-4788-86c5-e543c8603203, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-12-12-025847}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-12T17:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver, uid: 5b3e583b-eb0c-4350-b5fa-d596906bd9e8, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-12-12-025847}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-12T17:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: console, uid: df133aff-53e9-4b2d-b4f1-d5a623dde69a, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-12-12-025847}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-12T17:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress, uid: 9db24155-8b70-48e4-9d93-e12e6f54b8b9, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-12-12-025847}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-12T17:40:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: network, uid: 1c1d24d1-c077-498d-a16b-1959bcf5911a, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-11-28-035710}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-04T10:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: dns, uid: f9b59310-9663-4414-abca-15811f0f54cd, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-11-28-035710}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-04T10:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: d5c21c60-31f2-4795-bc72-fcf9cbcf45b7, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-11-28-035710}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-04T10:00:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: authentication, uid: 69df9639-575e-4e72-b55d-7aef315ea14b, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.9.0-0.okd-2021-12-12-025847}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2022-01-12T17:45:00Z'}
  - {type: Degraded, status: 'True', reason: CustomRouteController_SyncError, message: 'CustomRouteControllerDegraded: Ingress.config.openshift.io "cluster" is invalid: [status.componentRoutes.currentHostnames: Invalid value: "oauth-openshift.apps.plant.okd.site.x9": status.componentRoutes.currentHostnames in body must be of type hostname: "oauth-openshift.apps.plant.okd.site.x9", status.componentRoutes.defaultHostname: Invalid value: "oauth-openshift.apps.plant.okd.site.x9": status.componentRoutes.defaultHostname in body must be of type hostname: "oauth-openshift.apps.plant.okd.site.x9"]', lastTransitionTime: '2022-01-12T17:40:00Z'}
---
apiVersion: config.openshift.io/v1
kind: Ingress
metadata: {name: cluster, uid: ecf4d6f3-6045-4531-a39e-555cf4525dc0, creationTimestamp: '2021-06-28T10:00:00Z'}
spec: {domain: apps.plant.okd.site.x9}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: oauth-openshift, namespace: openshift-authentication, uid: 64111914-9516-43f9-b5ae-19c42606f7a2, creationTimestamp: '2022-01-12T17:40:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: oauth-openshift}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2022-01-12T17:40:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: oauth-openshift-6qjvj6h46h-l4sjx
  namespace: openshift-authentication
  uid: 888b122e-9642-460b-952e-e8e197d93938
  creationTimestamp: '2022-01-12T17:40:00Z'
  labels: {app: oauth-openshift, pod-template-hash: 6qjvj6h46h}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: oauth-openshift-6qjvj6h46h, uid: c494899d-8560-475f-a170-b49fbb0cc0aa, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: oauth-openshift, image: 'registry.example/openshift-authentication/oauth-openshift:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2022-01-12T17:40:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2022-01-12T17:40:24Z'}
  containerStatuses:
  - name: oauth-openshift
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2022-01-12T17:40:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: authentication-operator, namespace: openshift-authentication-operator, uid: 70d8148d-b325-421e-b75a-17852d86f093, creationTimestamp: '2022-01-12T17:35:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: authentication-operator}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2022-01-12T17:35:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: authentication-operator-lp24mxswmh-ptwck
  namespace: openshift-authentication-operator
  uid: 4994bad9-4ed0-4efb-afd7-7ac119911909
  creationTimestamp: '2022-01-12T17:35:00Z'
  labels: {app: authentication-operator, pod-template-hash: lp24mxswmh}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: authentication-operator-lp24mxswmh, uid: 0b0015da-e1b8-4d0b-ad06-29f1237b1687, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: authentication-operator, image: 'registry.example/openshift-authentication-operator/authentication-operator:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2022-01-12T17:35:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2022-01-12T17:35:24Z'}
  containerStatuses:
  - name: authentication-operator
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2022-01-12T17:35:12Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: master, uid: 686de0bd-70e0-4e16-951d-202429c120eb, creationTimestamp: '2021-06-28T10:00:00Z'}
spec:
  paused: false
  configuration: {name: rendered-master-a9228ffd6b5ff46b6f1a7c71394683c0}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/master: ''}
status:
  configuration: {name: rendered-master-a9228ffd6b5ff46b6f1a7c71394683c0}
  machineCount: 3
  updatedMachineCount: 3
  readyMachineCount: 3
  unavailableMachineCount: 0
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'True', lastTransitionTime: '2022-01-04T10:00:00Z'}
  - {type: Updating, status: 'False', lastTransitionTime: '2022-01-04T10:00:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2021-12-25T10:00:00Z'}
---
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata: {name: worker, uid: cb3c3aef-7856-47f9-b7bf-d587927f490c, creationTimestamp: '2021-06-28T10:00:00Z'}
spec:
  paused: false
  configuration: {name: rendered-worker-7c8b667ea89b493df0d9aedcc0c118ba}
  nodeSelector:
    matchLabels: {node-role.kubernetes.io/worker: ''}
status:
  configuration: {name: rendered-worker-7c8b667ea89b493df0d9aedcc0c118ba}
  machineCount: 4
  updatedMachineCount: 4
  readyMachineCount: 4
  unavailableMachineCount: 0
  degradedMachineCount: 0
  conditions:
  - {type: Updated, status: 'True', lastTransitionTime: '2022-01-04T10:00:00Z'}
  - {type: Updating, status: 'False', lastTransitionTime: '2022-01-04T10:00:00Z'}
  - {type: NodeDegraded, status: 'False', lastTransitionTime: '2021-12-25T10:00:00Z'}
  - {type: Degraded, status: 'False', lastTransitionTime: '2021-12-25T10:00:00Z'}
