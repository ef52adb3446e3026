apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Service
  metadata:
    name: green
    uid: 63ca8d90-6240-4001-9a2a-ebc4e2e4fd76
    creationTimestamp: '2026-10-24T21:12:53Z'
    namespace: tenants
    ownerReferences:
    - apiVersion: kamaji.clastix.io/v1alpha1
      kind: TenantControlPlane
      name: green
      uid: 3026f6b3-49a6-48f3-861a-4fabedf0534d
      controller: true
      blockOwnerDeletion: true
  spec:
    type: LoadBalancer
    ports:
    - port: 6443
  status:
    loadBalancer: {}
