apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata:
  name: blue
  namespace: tenants
  uid: tenantcontrolplane-blue
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  dataStore: default
status:
  kubernetesResources:
    version:
      status: Sleeping
