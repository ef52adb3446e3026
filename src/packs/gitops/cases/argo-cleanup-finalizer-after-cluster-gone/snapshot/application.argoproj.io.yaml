apiVersion: v1
kind: List
items:
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: logs-old
    uid: 697b216c-2469-4aa8-8add-547671a0f5ec
    creationTimestamp: '2026-08-02T05:01:41Z'
    namespace: argocd
    finalizers:
    - post-delete-finalizer.argocd.argoproj.io/cleanup
    deletionTimestamp: '2026-09-10T04:51:41Z'
    deletionGracePeriodSeconds: 0
  spec:
    project: default
    destination:
      server: https://api.old.example.com:6443
      namespace: logs-old
    source:
      repoURL: https://git.example.com/fleet
      path: logs-old
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Unknown
    sync:
      status: Unknown
    reconciledAt: '2026-09-11T05:00:41Z'
    conditions:
    - type: InvalidSpecError
      message: 'error getting cluster by server: cluster "https://api.old.example.com:6443" not found'
      lastTransitionTime: '2026-09-10T04:01:41Z'
- apiVersion: argoproj.io/v1alpha1
  kind: Application
  metadata:
    name: logs-main
    uid: e1d7600c-828c-4da7-90aa-c42943a7664d
    creationTimestamp: '2026-08-02T05:01:41Z'
    namespace: argocd
    finalizers:
    - resources-finalizer.argocd.argoproj.io
  spec:
    project: default
    destination:
      server: https://kubernetes.default.svc
      namespace: logs-main
    source:
      repoURL: https://git.example.com/fleet
      path: logs-main
    syncPolicy:
      automated:
        prune: true
  status:
    health:
      status: Healthy
    sync:
      status: Synced
    reconciledAt: '2026-09-11T05:00:41Z'
