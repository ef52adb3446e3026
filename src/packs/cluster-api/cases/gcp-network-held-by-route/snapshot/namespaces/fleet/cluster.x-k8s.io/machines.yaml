---
apiVersion: cluster.x-k8s.io/v1beta1
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: lynx
      cluster.x-k8s.io/control-plane: ''
    name: lynx-cp-7nx2j
    namespace: fleet
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: KubeadmControlPlane
      name: lynx-cp
      uid: e7400f16-675b-4e99-a8b1-57fed79369cb
    uid: 0cfb1c8a-e6d6-4512-9a32-1fb79efcfc98
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: lynx-cp-7nx2j
        namespace: fleet
      dataSecretName: lynx-cp-7nx2j
    clusterName: lynx
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: GCPMachine
      name: lynx-cp-7nx2j
      namespace: fleet
    providerID: gcp://lynx-cp-7nx2j
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: lynx-cp-7nx2j
    phase: Running
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.cluster.x-k8s.io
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
      kind: MachineSet
      name: lynx-md-0-4kr5l
      uid: de62b243-4126-44d5-a440-74967b228b8a
    uid: 7c1f6936-12f3-420e-acfa-e1bf2b78db81
  spec:
    bootstrap:
      configRef:
        apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
        kind: KubeadmConfig
        name: lynx-md-0-4kr5l-w2sgt
        namespace: fleet
      dataSecretName: lynx-md-0-4kr5l-w2sgt
    clusterName: lynx
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: GCPMachine
      name: lynx-md-0-4kr5l-w2sgt
      namespace: fleet
    providerID: gcp://lynx-md-0-4kr5l-w2sgt
  status:
    bootstrapReady: true
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: NodeHealthy
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: BootstrapReady
    infrastructureReady: true
    nodeRef:
      name: lynx-md-0-4kr5l-w2sgt
    phase: Running
kind: MachineList
