apiVersion: v1
kind: List
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata:
    name: clusterissuers.cert-manager.io
    uid: ba1e0f65-f14f-459d-84d4-d3569f7b4423
    creationTimestamp: '2026-10-09T03:33:41Z'
  spec:
    group: cert-manager.io
    scope: Cluster
    names:
      kind: ClusterIssuer
      plural: clusterissuers
    versions:
    - name: v1alpha2
      served: true
      storage: false
    - name: v1
      served: true
      storage: true
    conversion:
      strategy: Webhook
      webhook:
        conversionReviewVersions:
        - v1
        clientConfig:
          service:
            name: cert-manager-webhook
            namespace: cert-manager
            path: /convert
            port: 443
  status:
    storedVersions:
    - v1
    conditions:
    - type: Established
      status: 'True'
      lastTransitionTime: '2026-10-09T03:33:41Z'
      reason: InitialNamesAccepted
