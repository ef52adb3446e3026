apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: CatalogSource
  metadata:
    name: partner-catalog
    uid: 22b6ca99-1c46-4225-9b83-cf1573ed2eec
    creationTimestamp: '2026-09-02T18:03:41Z'
    namespace: openshift-marketplace
  spec:
    sourceType: grpc
    image: registry.example.com/index:v4
  status:
    connectionState:
      lastObservedState: READY
      lastConnect: '2026-10-12T17:55:41Z'
