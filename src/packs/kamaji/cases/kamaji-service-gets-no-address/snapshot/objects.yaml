apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata:
  name: blue
  namespace: tenants
  uid: tenantcontrolplane-blue
  creationTimestamp: '2026-05-12T12:00:00Z'
spec:
  dataStore: default
status:
  kubernetesResources:
    version:
      status: Provisioning
---
apiVersion: v1
kind: Service
metadata:
  name: blue
  namespace: tenants
  uid: service-blue
  creationTimestamp: '2026-05-12T12:00:00Z'
  ownerReferences:
  - apiVersion: kamaji.clastix.io/v1alpha1
    kind: TenantControlPlane
    name: blue
    uid: tenantcontrolplane-blue
    controller: true
spec:
  type: LoadBalancer
status:
  loadBalancer: {}
