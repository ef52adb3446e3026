---
apiVersion: admissionregistration.k8s.io/v1
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: gatehouse-mutating
    uid: b8576d12-b4a4-4ddd-82e5-106eceb06643
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: gatehouse-svc
        namespace: gatehouse
        path: /mutating
        port: 443
    failurePolicy: Fail
    name: mutate.gatehouse.dev
    rules:
    - apiGroups:
      - ''
      apiVersions:
      - '*'
      operations:
      - CREATE
      resources:
      - pods
    sideEffects: None
kind: MutatingWebhookConfigurationList
