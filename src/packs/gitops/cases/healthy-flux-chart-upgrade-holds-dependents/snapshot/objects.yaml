apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet, namespace: flux-system, uid: 4442f52f-3c8c-499e-af74-a80ea9741ce0, creationTimestamp: '2026-02-23T09:03:00Z'}
spec: {interval: 1m, url: 'ssh://git@git.example/platform/fleet'}
status:
  artifact: {revision: 'main@sha1:7243a96676f7a32300dab807795ab3c30136bc86'}
  conditions:
  - {type: Ready, status: 'True', reason: Succeeded, message: 'stored artifact for revision ''main@sha1:7243a96676f7a32300dab807795ab3c30136bc86''', lastTransitionTime: '2026-04-14T09:00:00Z'}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: platform
  namespace: flux-system
  uid: b732eefd-6b7c-4ef4-9f8d-f22410074339
  creationTimestamp: '2026-02-23T09:03:00Z'
  finalizers: [finalizers.fluxcd.io]
spec:
  interval: 10m
  path: ./platform
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  wait: true
  timeout: 10m
status:
  conditions:
  - {type: Reconciling, status: 'True', reason: Progressing, message: 'Running health checks for revision main@sha1:7243a96676f7a32300dab807795ab3c30136bc86 with a timeout of 10m0s', lastTransitionTime: '2026-04-14T09:00:12Z'}
  - {type: Ready, status: Unknown, reason: Progressing, message: Reconciliation in progress, lastTransitionTime: '2026-04-14T09:00:06Z'}
  - {type: Healthy, status: Unknown, reason: Progressing, message: 'Running health checks for revision main@sha1:7243a96676f7a32300dab807795ab3c30136bc86 with a timeout of 10m0s', lastTransitionTime: '2026-04-14T09:00:12Z'}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: tenants
  namespace: flux-system
  uid: 40007759-ff63-40ff-9626-ee226830a965
  creationTimestamp: '2026-02-23T09:03:00Z'
  finalizers: [finalizers.fluxcd.io]
spec:
  interval: 10m
  path: ./tenants
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  dependsOn:
  - {name: platform}
status:
  conditions:
  - {type: Ready, status: 'False', reason: DependencyNotReady, message: dependency 'flux-system/platform' is not ready, lastTransitionTime: '2026-04-14T09:00:06Z'}
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: ingress
  namespace: flux-system
  uid: c70c008c-d495-42f5-8fd4-ef8ef2425280
  creationTimestamp: '2026-02-23T09:03:00Z'
  labels: {kustomize.toolkit.fluxcd.io/name: platform, kustomize.toolkit.fluxcd.io/namespace: flux-system}
  finalizers: [finalizers.fluxcd.io]
spec: {interval: 30m, timeout: 10m}
status:
  conditions:
  - {type: Reconciling, status: 'True', reason: Progressing, message: Running 'upgrade' action with timeout of 10m0s, lastTransitionTime: '2026-04-14T09:00:24Z'}
  - {type: Ready, status: Unknown, reason: Progressing, message: Running 'upgrade' action with timeout of 10m0s, lastTransitionTime: '2026-04-14T09:00:24Z'}
