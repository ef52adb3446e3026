apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata:
    name: partner-catalog
    uid: 0a4ee27e-85c4-419c-a122-4ada88c27d46
    creationTimestamp: '2026-07-17T10:30:41Z'
    namespace: openshift-marketplace
  spec:
    sourceType: grpc
    image: registry.example.com/index:v4
  status:
    connectionState:
      lastObservedState: READY
      lastConnect: '2026-08-26T10:22:41Z'
