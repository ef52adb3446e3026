apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata:
    name: partner-catalog
    uid: aee8806e-0b81-4132-a240-74de5de80dd8
    creationTimestamp: '2026-07-16T05:23:41Z'
    namespace: openshift-marketplace
  spec:
    sourceType: grpc
    image: registry.example.com/index:v4
  status:
    connectionState:
      lastObservedState: READY
      lastConnect: '2026-08-25T05:15:41Z'
