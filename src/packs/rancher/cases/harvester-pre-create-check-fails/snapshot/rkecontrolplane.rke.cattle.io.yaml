apiVersion: v1
kind: List
items:
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    name: plum
    uid: 5c5659ee-9c9f-4fc0-959f-891e7c2af997
    creationTimestamp: '2026-09-02T16:40:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: plum
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: plum
      uid: 118db7e4-22a4-4fdc-b15c-b750b8611337
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: plum
    kubernetesVersion: v1.30.8+rke2r1
  status:
    ready: false
    initialized: false
    conditions:
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Provisioned
      status: Unknown
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Reconciled
      status: Unknown
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
