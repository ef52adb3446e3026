apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: tern-cp-f6w2j
    uid: 97c28eea-9825-4ea0-88ee-6bf3e48bbb93
    creationTimestamp: '2026-09-23T08:10:05Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: tern
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: controlplane.cluster.x-k8s.io/v1beta1
      kind: KubeadmControlPlane
      name: tern-cp
      uid: 52cfaffa-8f74-4215-b00f-a0d4da5118f1
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: tern
    version: v1.29.2
    bootstrap:
      dataSecretName: tern-cp-f6w2j
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
      kind: AWSMachine
      name: tern-cp-f6w2j
      namespace: clusters
    providerID: aws:///ccc0d2abfe3b90572
  status:
    phase: Provisioned
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-23T08:10:15Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-23T08:10:05Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-09-23T08:10:15Z'
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:15Z'
      reason: NodeProvisioning
      severity: Warning
