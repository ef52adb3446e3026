apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: quorum-operator
  namespace: argocd
  uid: 27d2c60b-7855-4f32-8e1b-7e42cd217bab
  creationTimestamp: '2026-05-05T04:00:00Z'
  deletionTimestamp: '2026-05-05T07:35:00Z'
  finalizers: [resources-finalizer.argocd.argoproj.io, pre-delete-finalizer.argocd.argoproj.io, pre-delete-finalizer.argocd.argoproj.io/cleanup]
spec:
  project: default
  source: {repoURL: 'https://git.example/platform/apps.git', path: quorum-operator, targetRevision: main}
  destination: {server: 'https://kubernetes.default.svc', namespace: quorum-operator}
status:
  sync: {status: OutOfSync}
  health: {status: Missing}
  reconciledAt: '2026-05-07T07:19:00Z'
  conditions:
  - {type: DeletionError, message: 'error executing pre-delete hooks: namespaces "quorum-operator" not found', lastTransitionTime: '2026-05-07T07:19:00Z'}
  - {type: SharedResourceWarning, message: ClusterRole/quorum-operator-pre-delete is part of applications argocd/quorum-operator and quorum-operator-preview, lastTransitionTime: '2026-05-05T07:35:00Z'}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: metrics
  namespace: argocd
  uid: 3074ee0e-b76e-4af4-a871-74ad4610ce8c
  creationTimestamp: '2026-04-28T07:20:00Z'
  finalizers: [resources-finalizer.argocd.argoproj.io]
spec:
  project: default
  source: {repoURL: 'https://git.example/platform/apps.git', path: metrics, targetRevision: main}
  destination: {server: 'https://kubernetes.default.svc', namespace: metrics}
status:
  sync: {status: Synced}
  health: {status: Healthy}
  reconciledAt: '2026-05-07T07:19:00Z'
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: default, namespace: argocd, uid: a3f0cd45-09bc-4f3f-9a22-aca96b24557e, creationTimestamp: '2026-04-07T07:20:00Z'}
spec:
  sourceRepos: ['*']
---
apiVersion: v1
kind: Pod
metadata:
  name: argocd-application-controller-0
  namespace: argocd
  uid: cdf94d6a-ef42-403d-a1ee-c3f04a7b149a
  creationTimestamp: '2026-04-28T07:20:00Z'
  labels: {app.kubernetes.io/name: argocd-application-controller}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: application-controller, image: 'registry.example/argocd/application-controller:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2026-04-28T07:20:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2026-04-28T07:20:24Z'}
  containerStatuses:
  - name: application-controller
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2026-04-28T07:20:12Z'}
