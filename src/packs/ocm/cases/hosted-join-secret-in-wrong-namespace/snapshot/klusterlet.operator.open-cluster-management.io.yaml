apiVersion: v1
kind: List
items:
- apiVersion: operator.open-cluster-management.io/v1
  kind: Klusterlet
  metadata:
    name: klusterlet-hosted-4rk2wd
    uid: bc0d9ea0-f574-47fc-bc52-3634cc5d4540
    creationTimestamp: '2026-08-28T20:19:41Z'
    finalizers:
    - operator.open-cluster-management.io/klusterlet-cleanup
  spec:
    clusterName: edge1
    namespace: open-cluster-management-klusterlet-hosted-4rk2wd
    deployOption:
      mode: Hosted
  status:
    conditions:
    - type: HubConnectionDegraded
      status: 'True'
      lastTransitionTime: '2026-08-28T20:19:41Z'
      reason: BootstrapSecretMissing,HubKubeConfigSecretMissing
      message: 'Failed to get bootstrap secret "klusterlet-hosted-4rk2wd" "bootstrap-hub-kubeconfig": secrets "bootstrap-hub-kubeconfig" not found

        Failed to get hub kubeconfig secret "klusterlet-hosted-4rk2wd" "hub-kubeconfig-secret": secrets "hub-kubeconfig-secret" not found'
