apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: IBMPowerVSCluster
  metadata:
    name: ash
    uid: fba2662c-b91e-4075-a0bd-44e519086d93
    creationTimestamp: '2026-11-13T02:05:41Z'
    namespace: clusters-ash
    labels:
      cluster.x-k8s.io/cluster-name: ash
    finalizers:
    - ibmpowervscluster.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: ash
      uid: 6d094b9a-502c-4080-8ad2-4c8fac52997e
      controller: true
      blockOwnerDeletion: true
  spec:
    controlPlaneEndpoint:
      host: ash.example.com
      port: 6443
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-11-13T02:35:41Z'
