apiVersion: v1
kind: List
items:
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    name: pear
    uid: 0511846f-6ba8-4efb-8da3-e53fc1dfc33c
    creationTimestamp: '2026-09-03T21:47:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: pear
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: pear
      uid: 84e8c07c-cebb-49c0-a33e-cd23b7fc8f6d
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: pear
    kubernetesVersion: v1.30.8+rke2r1
  status:
    ready: false
    initialized: false
    conditions:
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Provisioned
      status: Unknown
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Reconciled
      status: Unknown
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
