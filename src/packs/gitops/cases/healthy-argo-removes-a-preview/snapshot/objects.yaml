apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default, namespace: argocd, uid: 7e7f8b39-56c9-4f9d-8d18-05eb197aec56, creationTimestamp: '2026-03-22T15:31:00Z'}
spec:
  sourceRepos: ['*']
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: metrics
  namespace: argocd
  uid: aca18486-8332-4ac1-b98f-93517e80327c
  creationTimestamp: '2026-04-12T15:31:00Z'
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  project: default
  source: {repoURL: 'https://git.example/platform/apps.git', path: metrics, targetRevision: main}
  destination: {server: 'https://kubernetes.default.svc', namespace: metrics}
status:
  sync: {status: Synced}
  health: {status: Healthy}
  reconciledAt: '2026-04-21T15:30:00Z'
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: preview-812
  namespace: argocd
  uid: d48af90f-c530-4784-9abd-b2de812689b6
  creationTimestamp: '2026-04-19T15:31:00Z'
  deletionTimestamp: '2026-04-21T15:30:00Z'
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  project: default
  source: {repoURL: 'https://git.example/platform/apps.git', path: preview-812, targetRevision: main}
  destination: {server: 'https://kubernetes.default.svc', namespace: preview-812}
status:
  sync: {status: OutOfSync}
  health: {status: Progressing}
  reconciledAt: '2026-04-21T15:30:00Z'
  resources:
  - kind: Service
    version: v1
    name: web
    namespace: preview-812
    status: Synced
    health: {status: Progressing, message: Pending deletion}
---
apiVersion: v1
kind: Service
metadata:
  name: web
  namespace: preview-812
  uid: e2af312a-3405-4877-b9b1-e202d26078dc
  creationTimestamp: '2026-04-19T15:32:00Z'
  deletionTimestamp: '2026-04-21T15:30:06Z'
  finalizers: [service.kubernetes.io/load-balancer-cleanup]
spec: {type: LoadBalancer}
status:
  loadBalancer:
    ingress:
    - {ip: 203.0.113.8}
