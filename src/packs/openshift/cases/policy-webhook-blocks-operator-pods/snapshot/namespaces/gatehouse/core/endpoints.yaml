---
apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: gatehouse-svc
    namespace: gatehouse
    uid: b05fc88b-cfd3-4981-bed5-676458656ff7
kind: EndpointsList
