apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    name: kite-cp-n6b4v
    uid: c534e4b8-e00b-4be2-a108-87a38f17ab64
    creationTimestamp: '2026-09-28T04:15:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: kite-cp-n6b4v
      uid: cb6a741d-dc79-4c2b-ab86-43c1ab2dcb49
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: docker:///090ea2791a7514e72
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: DockerMachine
  metadata:
    name: kite-md-0-7fd9c-s3g7k
    uid: ce770612-a297-4b6c-8bda-6491b4a9423b
    creationTimestamp: '2026-09-28T04:15:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: kite
      cluster.x-k8s.io/deployment-name: kite-md-0
    finalizers:
    - dockermachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: kite-md-0-7fd9c-s3g7k
      uid: 13ed954b-7b6d-4193-92ce-3966397395f2
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: docker:///576e2faebae80f6b6
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-28T04:18:05Z'
