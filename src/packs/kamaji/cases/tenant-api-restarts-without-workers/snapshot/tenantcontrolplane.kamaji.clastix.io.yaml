apiVersion: v1
kind: List
items:
- apiVersion: kamaji.clastix.io/v1alpha1
  kind: TenantControlPlane
  metadata:
    name: blue
    uid: b74719b4-a635-416f-a849-27f413320692
    creationTimestamp: '2026-08-31T08:33:41Z'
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
        status: NotReady
        version: v1.32.3
      deployment:
        name: blue
        namespace: tenants
