---
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: packageserver-service
    namespace: openshift-operator-lifecycle-manager
    uid: 139d2066-7632-423e-9985-e692dc45ec8b
  spec:
    ports:
    - port: 443
      targetPort: 9443
    selector:
      app: packageserver
    type: ClusterIP
kind: ServiceList
