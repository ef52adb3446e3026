apiVersion: v1
kind: List
items:
- apiVersion: extensions.gardener.cloud/v1alpha1
  kind: Worker
  metadata:
    name: fig
    uid: d2bcdb0a-7a03-4bc0-a2db-2c85be3c82dd
    creationTimestamp: '2026-09-10T00:45:41Z'
    namespace: shoot--dev--fig
    finalizers:
    - extensions.gardener.cloud/gcp
  spec:
    type: gcp
    region: europe-west1
  status:
    lastOperation:
      type: Reconcile
      state: Processing
      progress: 1
      description: Reconciling the worker
      lastUpdateTime: '2026-10-20T00:42:41Z'
