---
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: gatehouse-svc
    namespace: gatehouse
    uid: ac9c68e3-2f07-4881-b547-c11f168c29b2
  spec:
    ports:
    - port: 443
      targetPort: 9443
    selector:
      app: gatehouse
    type: ClusterIP
kind: ServiceList
