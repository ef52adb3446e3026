---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
items:
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/control-plane: ''
    name: loch-cp-bln59
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: loch-cp-bln59
      uid: 4485c739-1565-4f20-9557-91dd3f72514b
    uid: d6181848-2d28-4f37-84bf-4b9232fe5763
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: loch-cp-bln59
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/deployment-name: loch-md-0
      cluster.x-k8s.io/set-name: loch-md-0-6l7ck
    name: loch-md-0-6l7ck-csd4b
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: loch-md-0-6l7ck-csd4b
      uid: bd997844-615d-4a6b-a864-5b6fde75985f
    uid: 90806f90-28ec-4470-b9c9-b34e6750a4bf
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: DataSecretAvailable
    dataSecretName: loch-md-0-6l7ck-csd4b
    ready: true
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
  kind: KubeadmConfig
  metadata:
    creationTimestamp: '2026-03-17T09:20:00Z'
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: loch
      cluster.x-k8s.io/deployment-name: loch-md-0
      cluster.x-k8s.io/set-name: loch-md-0-6l7ck
    name: loch-md-0-6l7ck-jphfj
    namespace: edge
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Machine
      name: loch-md-0-6l7ck-jphfj
      uid: a200e799-8e36-462c-8560-dc4290df3d62
    uid: f08c24c5-831c-40ee-9e4b-39c30a47b6c9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      message: 'failed to resolve file source: secret not found: edge/registry-ca: secrets "registry-ca" not found'
      reason: DataSecretGenerationFailed
      severity: Warning
      status: 'False'
      type: Ready
    - lastTransitionTime: '2026-03-17T09:20:00Z'
      message: 'failed to resolve file source: secret not found: edge/registry-ca: secrets "registry-ca" not found'
      reason: DataSecretGenerationFailed
      severity: Warning
      status: 'False'
      type: DataSecretAvailable
kind: KubeadmConfigList
