---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
items:
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/control-plane: ''
    name: mgmt-cp-x2kpj
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: mgmt-cp-x2kpj
      uid: 8e8f9e05-cd74-4920-ad8c-b6806d1628d3
    uid: 5009f3fa-b201-4a7e-b3e2-4fb2acff4ea6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: DataSecretAvailable
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    dataSecretName: mgmt-cp-x2kpj
    initialization:
      dataSecretCreated: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/deployment-name: mgmt-md-0
      cluster.x-k8s.io/set-name: mgmt-md-0-rvjdg
    name: mgmt-md-0-rvjdg-j6m4x
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: mgmt-md-0-rvjdg-j6m4x
      uid: 10351ca2-4dc5-46e7-bcd2-0340deff0686
    uid: 6ab79170-90f2-49c3-a90d-43c92b727390
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: DataSecretAvailable
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    dataSecretName: mgmt-md-0-rvjdg-j6m4x
    initialization:
      dataSecretCreated: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-25T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: mgmt
      cluster.x-k8s.io/deployment-name: mgmt-md-0
      cluster.x-k8s.io/set-name: mgmt-md-0-rvjdg
    name: mgmt-md-0-rvjdg-d4fbg
    namespace: default
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta2
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: mgmt-md-0-rvjdg-d4fbg
      uid: 34e95d16-5237-4c41-9832-677a90c05788
    uid: bc2b89da-aa16-45d2-b60e-880e7523c1c9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: Ready
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: DataSecretAvailable
      status: 'True'
      type: DataSecretAvailable
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: NotPaused
      status: 'False'
      type: Paused
    - lastTransitionTime: '2026-02-25T10:20:00Z'
      reason: NotDeleting
      status: 'False'
      type: Deleting
    dataSecretName: mgmt-md-0-rvjdg-d4fbg
    initialization:
      dataSecretCreated: true
kind: KubeadmConfigList
