apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata:
    name: partner-catalog
    uid: 9ab246d5-455e-484f-a711-51b0bf4d8363
    creationTimestamp: '2026-09-03T23:10:41Z'
    namespace: openshift-marketplace
  spec:
    sourceType: grpc
    image: registry.example.com/index:v4
  status:
    connectionState:
      lastObservedState: READY
      lastConnect: '2026-10-13T23:02:41Z'
