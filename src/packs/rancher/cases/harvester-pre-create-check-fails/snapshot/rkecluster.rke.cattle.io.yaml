apiVersion: v1
kind: List
items:
- apiVersion: rke.cattle.io/v1
  kind: RKECluster
  metadata:
    name: plum
    uid: bec17c5a-35f4-4eca-9ac3-86299e4ef0f6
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
    controlPlaneEndpoint:
      host: plum.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-02T16:43:53Z'
