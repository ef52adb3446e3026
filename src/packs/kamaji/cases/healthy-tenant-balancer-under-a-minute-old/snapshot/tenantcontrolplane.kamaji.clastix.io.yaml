apiVersion: v1
kind: List
items:
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: TenantControlPlane
  metadata:
    name: green
    uid: 3026f6b3-49a6-48f3-861a-4fabedf0534d
    creationTimestamp: '2026-10-24T21:12:47Z'
    namespace: tenants
    finalizers:
    - finalizer.kamaji.clastix.io
  spec:
    dataStore: default
    kubernetes:
      version: v1.32.3
    controlPlane:
      deployment:
        replicas: 1
      service:
        serviceType: LoadBalancer
  status:
    kubernetesResources:
      version:
        status: Provisioning
