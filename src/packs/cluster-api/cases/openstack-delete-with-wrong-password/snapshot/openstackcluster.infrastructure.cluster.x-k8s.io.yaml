apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: OpenStackCluster
  metadata:
    name: lab
    uid: 6bf4221d-20c4-469a-9b00-8a1a85c91537
    creationTimestamp: '2026-08-06T23:03:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: lab
    finalizers:
    - openstackcluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: lab
      uid: 210c1f74-a5c4-40b7-9612-6de5dd9095a1
      controller: true
      blockOwnerDeletion: true
    deletionTimestamp: '2026-08-06T23:48:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    cloudName: lab
    identityRef:
      kind: Secret
      name: lab-cloud
  status:
    ready: false
