---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
items:
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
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
    uid: 738a2bea-b9da-4520-a365-6af714359721
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: lynx-cp-7nx2j
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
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
    uid: 127c42cb-ba72-4e8a-9599-2085a67a0370
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: lynx-md-0-4kr5l-w2sgt
    ready: true
kind: KubeadmConfigList
