---
apiVersion: v1
items:
- apiVersion: v1
  kind: Endpoints
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: cost-api
    namespace: finops
    uid: 8f088b03-7b20-4640-bc4a-67b0fed34f36
  subsets:
  - addresses:
    - ip: 10.128.2.17
      targetRef:
        kind: Pod
        name: cost-api-5kcm6s47q-k7bf2
        namespace: finops
    ports:
    - port: 9443
kind: EndpointsList
