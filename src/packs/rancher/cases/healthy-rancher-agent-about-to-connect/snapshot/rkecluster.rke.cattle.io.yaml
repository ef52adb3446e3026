apiVersion: v1
kind: List
items:
- apiVersion: rke.cattle.io/v1
  kind: RKECluster
  metadata:
    name: quince
    uid: 389b7878-d348-4f38-b6ee-76f734e7bdc4
    creationTimestamp: '2026-10-22T10:51:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: quince
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: quince
      uid: 104625bd-487a-4b57-bf0b-6340c3122ec8
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: quince.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-22T10:52:29Z'
