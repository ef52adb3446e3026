apiVersion: v1
kind: List
items:
- apiVersion: operator.cluster.x-k8s.io/v1alpha2
  kind: InfrastructureProvider
  metadata:
    name: kubevirt
    uid: a2a4bcaf-ac83-424e-af5f-b09e335dd4c6
    creationTimestamp: '2026-11-10T20:23:41Z'
    namespace: capk-system
  spec:
    version: v0.1.10
  status:
    conditions:
    - type: PreflightCheckPassed
      status: 'True'
      lastTransitionTime: '2026-11-10T20:23:41Z'
    - type: ProviderInstalled
      status: 'True'
      lastTransitionTime: '2026-11-10T20:24:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-10T20:24:41Z'
      reason: MinimumReplicasUnavailable
