apiVersion: v1
kind: List
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    name: yew
    uid: 23f95bf3-813f-4163-b985-e10fea37d290
    creationTimestamp: '2026-11-12T01:16:41Z'
    namespace: clusters-yew
    labels:
      cluster.x-k8s.io/cluster-name: yew
    annotations:
      hypershift.openshift.io/cluster: clusters/yew
    finalizers:
    - hypershift.openshift.io/finalizer
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: yew
      uid: eb651f6b-a676-469f-a48a-d1eb8ac15b6e
      controller: true
      blockOwnerDeletion: true
  spec:
    infraID: yew
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.14-x86_64
    platform:
      type: AWS
  status: {}
