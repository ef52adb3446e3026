apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata:
    name: partner-catalog
    uid: 809f1f9b-3090-4f93-aff3-11be813e1aff
    creationTimestamp: '2026-10-09T03:33:41Z'
    namespace: openshift-marketplace
  spec:
    sourceType: grpc
    image: registry.example.com/index:v4
  status:
    connectionState:
      lastObservedState: READY
      lastConnect: '2026-11-18T03:25:41Z'
