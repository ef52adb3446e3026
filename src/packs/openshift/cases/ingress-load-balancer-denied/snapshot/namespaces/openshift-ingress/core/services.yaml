---
apiVersion: v1
items:
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: '2026-03-17T09:18:00Z'
    finalizers:
    - service.kubernetes.io/load-balancer-cleanup
    name: router-default
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: router-default
      uid: bcee2b8d-d8ba-469e-a1ab-8bac8f9a8a37
    uid: f19b791c-8cf0-439f-b93b-b301fbde7f36
  spec:
    ports:
    - port: 443
    selector:
      app: router-default
    type: LoadBalancer
  status:
    loadBalancer: {}
kind: ServiceList
