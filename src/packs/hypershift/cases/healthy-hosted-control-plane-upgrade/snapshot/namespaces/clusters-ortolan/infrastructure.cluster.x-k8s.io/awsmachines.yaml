apiVersion: v1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-09-06T17:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
    name: ortolan-workers-kghsl-75btn
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ortolan-workers-kghsl-75btn
      uid: 4eef2fcc-32c1-43e9-9593-e1b618b74116
    resourceVersion: '8917316'
    uid: aa227f6a-a64b-4af0-882e-c08deea13adb
  spec:
    providerID: aws:///eu-west-1a/i-015c972dde8cff29a
  status:
    conditions:
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    creationTimestamp: '2025-09-06T17:20:00Z'
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: ortolan-9f7sp
    name: ortolan-workers-kghsl-tcw76
    namespace: clusters-ortolan
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: ortolan-workers-kghsl-tcw76
      uid: d2194eb2-c7a9-4d53-adb1-143bbbd92116
    resourceVersion: '16678636'
    uid: 921c9384-d451-4d18-bfb8-895a54d83d9c
  spec:
    providerID: aws:///eu-west-1a/i-092ded997593883e2
  status:
    conditions:
    - lastTransitionTime: '2025-09-06T17:24:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: List
