apiVersion: v1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/ortolan-workers
    creationTimestamp: '2025-09-06T17:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
      cluster.x-k8s.io/deployment-name: ortolan-workers
      cluster.x-k8s.io/set-name: ortolan-workers-kghsl
    name: ortolan-workers-kghsl-75btn
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ortolan-workers-kghsl
      uid: 18b4b4b1-7889-42b7-8e46-084839be84aa
    resourceVersion: '24362'
    uid: 4eef2fcc-32c1-43e9-9593-e1b618b74116
  spec:
    bootstrap:
      dataSecretName: ortolan-workers-kghsl-75btn
    clusterName: ortolan-9f7sp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: ortolan-workers-kghsl-75btn
      namespace: clusters-ortolan
    providerID: aws:///eu-west-1a/i-015c972dde8cff29a
    version: 4.19.9
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: ortolan-workers-kghsl-75btn
    observedGeneration: 1
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    annotations:
      hypershift.openshift.io/nodePool: clusters/ortolan-workers
    creationTimestamp: '2025-09-06T17:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
      cluster.x-k8s.io/deployment-name: ortolan-workers
      cluster.x-k8s.io/set-name: ortolan-workers-kghsl
    name: ortolan-workers-kghsl-tcw76
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: ortolan-workers-kghsl
      uid: 18b4b4b1-7889-42b7-8e46-084839be84aa
    resourceVersion: '15832620'
    uid: d2194eb2-c7a9-4d53-adb1-143bbbd92116
  spec:
    bootstrap:
      dataSecretName: ortolan-workers-kghsl-tcw76
    clusterName: ortolan-9f7sp
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: ortolan-workers-kghsl-tcw76
      namespace: clusters-ortolan
    providerID: aws:///eu-west-1a/i-092ded997593883e2
    version: 4.19.9
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: BootstrapReady
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: NodeHealthy
    infrastructureReady: true
    nodeRef:
      apiVersion: v1
      kind: Node
      name: ortolan-workers-kghsl-tcw76
    observedGeneration: 1
    phase: Running
kind: List
