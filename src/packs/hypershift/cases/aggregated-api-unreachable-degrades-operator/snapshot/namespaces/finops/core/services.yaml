---
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: cost-api
    namespace: finops
    uid: 5f380d93-88e6-4fff-8bf2-e24722326758
  spec:
    ports:
    - port: 443
      targetPort: 9443
    selector:
      app: cost-api
    type: ClusterIP
kind: ServiceList
