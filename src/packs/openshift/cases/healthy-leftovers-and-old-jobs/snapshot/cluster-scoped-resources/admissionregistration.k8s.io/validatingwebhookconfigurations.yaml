---
apiVersion: admissionregistration.k8s.io/v1
items:
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    name: old-audit
    uid: 57a0ba0d-7c89-4160-b600-3bd8daf2667a
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: audit
        namespace: gone
        path: /validating
        port: 443
    failurePolicy: Ignore
    name: audit.corp.example
    rules:
    - apiGroups:
      - '*'
      apiVersions:
      - '*'
      operations:
      - CREATE
      - UPDATE
      resources:
      - '*'
    sideEffects: None
kind: ValidatingWebhookConfigurationList
