apiVersion: v1
kind: List
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: ingress
    uid: 5411ec2c-f453-4de3-b442-249086f8768c
    creationTimestamp: '2026-09-19T17:41:41Z'
    namespace: argocd
    finalizers:
    - resources-finalizer.argocd.argoproj.io
  spec:
    project: default
    destination:
      server: https://kubernetes.default.svc
      namespace: ingress
    source:
      repoURL: https://git.example.com/fleet
      path: ingress
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Healthy
    sync:
      status: Synced
    reconciledAt: '2026-10-29T17:40:41Z'
    conditions:
    - type: OrphanedResourceWarning
      message: Application has 3 orphaned resources
      lastTransitionTime: '2026-10-20T17:41:41Z'
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: billing
    uid: 8bc0f872-1e28-4d25-85e7-5fb8166b28b4
    creationTimestamp: '2026-09-19T17:41:41Z'
    namespace: argocd
    finalizers:
    - resources-finalizer.argocd.argoproj.io
  spec:
    project: default
    destination:
      server: https://kubernetes.default.svc
      namespace: billing
    source:
      repoURL: https://git.example.com/fleet
      path: billing
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Healthy
    sync:
      status: OutOfSync
    reconciledAt: '2026-10-29T17:40:41Z'
    operationState:
      phase: Running
      message: waiting for completion of hook batch/Job/billing-migrate
      startedAt: '2026-10-29T17:39:29Z'
