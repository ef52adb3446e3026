apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version, uid: ac06bc35-af9f-4b99-a496-dd94057fd18e, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {clusterID: 5ac5959e-c019-4fdf-b0c5-337ec6d2e57c, channel: stable-4}
status:
  desired: {version: 4.5.0-0.okd-2020-07-14-153706-ga, image: 'quay.io/openshift/okd@sha256:cb30f646dfc0cf33fd13a9ac1f331538e4457b1f2da3c54ecf9bbfe593a1ea4c'}
  history:
  - {state: Completed, version: 4.5.0-0.okd-2020-07-14-153706-ga, image: 'quay.io/openshift/okd@sha256:cb30f646dfc0cf33fd13a9ac1f331538e4457b1f2da3c54ecf9bbfe593a1ea4c', startedTime: '2020-07-08T20:10:00Z', completionTime: '2020-07-08T21:20:00Z', verified: true}
  conditions:
  - {type: Available, status: 'True', message: Done applying 4.5.0-0.okd-2020-07-14-153706-ga, lastTransitionTime: '2020-07-08T20:50:00Z'}
  - {type: Failing, status: 'False', lastTransitionTime: '2020-07-08T21:20:00Z'}
  - {type: Progressing, status: 'False', message: Cluster version is 4.5.0-0.okd-2020-07-14-153706-ga, lastTransitionTime: '2020-07-08T21:20:00Z'}
  - {type: ReleaseAccepted, status: 'True', reason: PayloadLoaded, message: 'Payload loaded version="4.5.0-0.okd-2020-07-14-153706-ga" image="quay.io/openshift/okd@sha256:cb30f646dfc0cf33fd13a9ac1f331538e4457b1f2da3c54ecf9bbfe593a1ea4c"', lastTransitionTime: '2020-07-08T20:10:00Z'}
  - {type: RetrievedUpdates, status: 'True', lastTransitionTime: '2020-07-08T20:10:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-api, uid: d7259ac9-658e-4726-911f-9392df0d98e4, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.5.0-0.okd-2020-07-14-153706-ga}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-18T20:10:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-approver, uid: e3aec322-f996-473b-91ed-1ecee7d0d390, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.5.0-0.okd-2020-07-14-153706-ga}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-18T20:10:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: machine-config, uid: 68c84257-1d5d-43a1-9fc6-7fc1c6a8765c, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.5.0-0.okd-2020-07-14-153706-ga}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-18T20:10:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: kube-apiserver, uid: f5b512f8-a596-4316-a1c6-1636d70529ef, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.5.0-0.okd-2020-07-14-153706-ga}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-18T20:10:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
---
apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata: {name: ingress, uid: c94bea3e-2841-4d1e-a0b8-bdc670c0a647, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {}
status:
  versions:
  - {name: operator, version: 4.5.0-0.okd-2020-07-14-153706-ga}
  conditions:
  - {type: Available, status: 'True', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
  - {type: Progressing, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-18T20:10:00Z'}
  - {type: Degraded, status: 'False', reason: AsExpected, lastTransitionTime: '2020-07-08T20:10:00Z'}
---
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata: {name: larch-worker-us-west-2a, namespace: openshift-machine-api, uid: 80ddeeef-f798-4926-b313-654dc0f23632, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {replicas: 1}
status: {replicas: 1, fullyLabeledReplicas: 1}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: larch-worker-us-west-2a-c2g5r
  namespace: openshift-machine-api
  uid: 8a65e30b-355e-4a85-893b-c926e1cc7611
  creationTimestamp: '2020-07-28T14:07:00Z'
  labels: {machine.openshift.io/cluster-api-machineset: larch-worker-us-west-2a, machine.openshift.io/cluster-api-machine-role: worker}
  annotations: {machine.openshift.io/instance-state: running}
  finalizers: [machine.machine.openshift.io]
  ownerReferences:
  - {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: larch-worker-us-west-2a, uid: 80ddeeef-f798-4926-b313-654dc0f23632, controller: true}
spec: {providerID: 'aws:///us-west-2a/i-0818d962dcdc09a86'}
status:
  phase: Provisioned
  addresses:
  - {type: InternalIP, address: 10.0.140.21}
  providerStatus:
    instanceId: i-0818d962dcdc09a86
    instanceState: running
    conditions:
    - {type: MachineCreation, status: 'True', reason: MachineCreationSucceeded, message: Machine successfully created, lastTransitionTime: '2020-07-28T14:07:06Z'}
  conditions:
  - {type: InstanceExists, status: 'True', lastTransitionTime: '2020-07-28T14:07:12Z'}
  - {type: Drainable, status: 'True', lastTransitionTime: '2020-07-28T14:07:12Z'}
  - {type: Terminable, status: 'True', lastTransitionTime: '2020-07-28T14:07:12Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-98-12.us-west-2.compute.internal
  uid: c5dfa861-0337-4d21-945f-92c0607985d8
  creationTimestamp: '2020-07-08T20:19:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-ea2b2d1aeb62f7224548318d4d1d0563, machineconfiguration.openshift.io/desiredConfig: rendered-worker-ea2b2d1aeb62f7224548318d4d1d0563, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.18.3}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2020-07-18T20:10:00Z'}
---
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata: {name: larch-worker-us-west-2b, namespace: openshift-machine-api, uid: 37cae006-cd09-4339-ac0a-031d5e3f180c, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {replicas: 1}
status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: larch-worker-us-west-2b-9vpdc
  namespace: openshift-machine-api
  uid: 92f9b58e-2c01-40ab-876e-520d4b0e551d
  creationTimestamp: '2020-07-08T20:14:00Z'
  labels: {machine.openshift.io/cluster-api-machineset: larch-worker-us-west-2b, machine.openshift.io/cluster-api-machine-role: worker}
  annotations: {machine.openshift.io/instance-state: running}
  finalizers: [machine.machine.openshift.io]
  ownerReferences:
  - {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: larch-worker-us-west-2b, uid: 37cae006-cd09-4339-ac0a-031d5e3f180c, controller: true}
spec: {providerID: 'aws:///us-west-2a/i-02af3f145c043eab7'}
status:
  phase: Running
  nodeRef: {kind: Node, name: ip-10-0-98-12.us-west-2.compute.internal}
  addresses:
  - {type: InternalIP, address: 10.0.140.22}
  providerStatus:
    instanceId: i-02af3f145c043eab7
    instanceState: running
    conditions:
    - {type: MachineCreation, status: 'True', reason: MachineCreationSucceeded, message: Machine successfully created, lastTransitionTime: '2020-07-08T20:14:06Z'}
  conditions:
  - {type: InstanceExists, status: 'True', lastTransitionTime: '2020-07-08T20:14:12Z'}
  - {type: Drainable, status: 'True', lastTransitionTime: '2020-07-08T20:14:12Z'}
  - {type: Terminable, status: 'True', lastTransitionTime: '2020-07-08T20:14:12Z'}
---
apiVersion: v1
kind: Node
metadata:
  name: ip-10-0-99-12.us-west-2.compute.internal
  uid: 2765b51a-c271-48f5-8ff3-1e0c304450c8
  creationTimestamp: '2020-07-08T20:19:00Z'
  labels: {node-role.kubernetes.io/worker: ''}
  annotations: {machineconfiguration.openshift.io/currentConfig: rendered-worker-ea2b2d1aeb62f7224548318d4d1d0563, machineconfiguration.openshift.io/desiredConfig: rendered-worker-ea2b2d1aeb62f7224548318d4d1d0563, machineconfiguration.openshift.io/state: Done, machineconfiguration.openshift.io/reason: ''}
spec: {}
status:
  nodeInfo: {kubeletVersion: v1.18.3}
  conditions:
  - {type: Ready, status: 'True', reason: KubeletReady, message: kubelet is posting ready status, lastTransitionTime: '2020-07-18T20:10:00Z'}
---
apiVersion: machine.openshift.io/v1beta1
kind: MachineSet
metadata: {name: larch-worker-us-west-2c, namespace: openshift-machine-api, uid: 6cd787cb-1e04-45c2-b90f-3ea377db7a1b, creationTimestamp: '2020-07-08T20:10:00Z'}
spec: {replicas: 1}
status: {replicas: 1, fullyLabeledReplicas: 1, readyReplicas: 1, availableReplicas: 1}
---
apiVersion: machine.openshift.io/v1beta1
kind: Machine
metadata:
  name: larch-worker-us-west-2c-hf6qs
  namespace: openshift-machine-api
  uid: 8a85f2fc-8b4e-4aaf-8e2f-688618b1d78f
  creationTimestamp: '2020-07-08T20:14:00Z'
  labels: {machine.openshift.io/cluster-api-machineset: larch-worker-us-west-2c, machine.openshift.io/cluster-api-machine-role: worker}
  annotations: {machine.openshift.io/instance-state: running}
  finalizers: [machine.machine.openshift.io]
  ownerReferences:
  - {apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, name: larch-worker-us-west-2c, uid: 6cd787cb-1e04-45c2-b90f-3ea377db7a1b, controller: true}
spec: {providerID: 'aws:///us-west-2a/i-0d94e1241f8b76d5b'}
status:
  phase: Running
  nodeRef: {kind: Node, name: ip-10-0-99-12.us-west-2.compute.internal}
  addresses:
  - {type: InternalIP, address: 10.0.140.23}
  providerStatus:
    instanceId: i-0d94e1241f8b76d5b
    instanceState: running
    conditions:
    - {type: MachineCreation, status: 'True', reason: MachineCreationSucceeded, message: Machine successfully created, lastTransitionTime: '2020-07-08T20:14:06Z'}
  conditions:
  - {type: InstanceExists, status: 'True', lastTransitionTime: '2020-07-08T20:14:12Z'}
  - {type: Drainable, status: 'True', lastTransitionTime: '2020-07-08T20:14:12Z'}
  - {type: Terminable, status: 'True', lastTransitionTime: '2020-07-08T20:14:12Z'}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: machine-api-controllers, namespace: openshift-machine-api, uid: e46c4017-829e-46e2-849a-3cbfe4a128e5, creationTimestamp: '2020-07-08T20:10:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: machine-api-controllers}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2020-07-08T20:10:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: machine-api-controllers-kd2lf57tzk-jm4m5
  namespace: openshift-machine-api
  uid: 2038bd84-a865-47d3-8ed0-be1f65d3ef89
  creationTimestamp: '2020-07-08T20:10:00Z'
  labels: {app: machine-api-controllers, pod-template-hash: kd2lf57tzk}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: machine-api-controllers-kd2lf57tzk, uid: e3ac3069-e561-4f5d-89f7-7b1aab068454, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: machine-controller, image: 'registry.example/openshift-machine-api/machine-controller:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2020-07-08T20:10:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2020-07-08T20:10:24Z'}
  containerStatuses:
  - name: machine-controller
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2020-07-08T20:10:12Z'}
