apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
  kind: AzureManagedControlPlane
  metadata:
    name: aks1
    uid: d525585f-8272-4f66-8599-9a5095be813c
    creationTimestamp: '2026-08-11T19:56:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: aks1
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: aks1
      uid: 231bd401-2b90-4510-b8a1-d094137eaa00
      controller: true
      blockOwnerDeletion: true
  spec:
    location: westeurope
    version: v1.27.7
  status:
    conditions:
    - type: ResourceGroupReady
      status: 'True'
      lastTransitionTime: '2026-08-11T19:57:41Z'
    - type: VNetReady
      status: 'True'
      lastTransitionTime: '2026-08-11T19:58:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-11T19:59:41Z'
      reason: Creating
      message: managedcluster creating or updating
      severity: Info
    - type: ManagedClusterRunning
      status: 'False'
      lastTransitionTime: '2026-08-11T19:59:41Z'
      reason: Creating
      message: managedcluster creating or updating
      severity: Info
