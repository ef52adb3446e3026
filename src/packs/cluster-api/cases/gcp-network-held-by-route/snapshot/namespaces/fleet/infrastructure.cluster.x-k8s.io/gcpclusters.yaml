---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - gcpcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lynx
    name: lynx
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: lynx
      uid: 833ed445-31cf-4648-842b-4537f2cb8239
    uid: daacf67c-95a5-4845-ad34-fed47b9467b0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPCluster
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T08:19:00Z'
    finalizers:
    - gcpcluster.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: marten
    name: marten
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: marten
      uid: 092c612f-535b-422d-beeb-0e5fc5b23e3c
    uid: 246a76d2-cc78-449f-9e38-dc8295112a64
  spec: {}
  status:
    ready: true
kind: GCPClusterList
