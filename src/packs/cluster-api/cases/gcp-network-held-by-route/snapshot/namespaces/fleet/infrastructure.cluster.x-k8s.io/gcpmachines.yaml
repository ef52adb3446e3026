---
apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - gcpmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lynx
      cluster.x-k8s.io/control-plane: ''
    name: lynx-cp-7nx2j
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: lynx-cp-7nx2j
      uid: 0cfb1c8a-e6d6-4512-9a32-1fb79efcfc98
    uid: 1c2ce1c9-d026-43ad-85c5-5d6e36c5aa2b
  spec:
    providerID: gcp://lynx-cp-7nx2j
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: GCPMachine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - gcpmachine.infrastructure.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lynx
      cluster.x-k8s.io/deployment-name: lynx-md-0
      cluster.x-k8s.io/set-name: lynx-md-0-4kr5l
    name: lynx-md-0-4kr5l-w2sgt
    namespace: fleet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: lynx-md-0-4kr5l-w2sgt
      uid: 7c1f6936-12f3-420e-acfa-e1bf2b78db81
    uid: ffd65e2d-6622-4eee-b0f2-b6c3a46006a0
  spec:
    providerID: gcp://lynx-md-0-4kr5l-w2sgt
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    ready: true
kind: GCPMachineList
