apiVersion: v1
kind: List
items:
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    name: flux-system
    uid: 8e89ee4b-1e60-406b-b0a0-9832ee419142
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
    finalizers:
    - finalizers.fluxcd.io
  spec:
    interval: 10m
    path: ./flux-system
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-28T12:30:41Z'
      reason: ReconciliationSucceeded
      message: 'Applied revision: main@sha1:9b6c18aea7d0cbeb453ff781fc4dbb8752402c14'
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    name: infra
    uid: d3519615-6b3b-4bff-8b46-37bb1108cc65
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
    finalizers:
    - finalizers.fluxcd.io
  spec:
    interval: 10m
    path: ./infra
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    wait: true
    timeout: 5m
  status:
    conditions:
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-10-28T12:34:05Z'
      reason: Progressing
      message: Reconciliation in progress
    - type: Reconciling
      status: 'True'
      lastTransitionTime: '2026-10-28T12:34:05Z'
      reason: Progressing
      message: Running health checks for revision main@sha1:454349e422f05297191ead13e21d3db520e5abef with a timeout of 5m0s
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    name: clusters
    uid: b30bd262-f0a0-4524-b5dd-caa95c151f6f
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
    finalizers:
    - finalizers.fluxcd.io
  spec:
    interval: 10m
    path: ./clusters
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    dependsOn:
    - name: infra
  status:
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-28T12:34:11Z'
      reason: DependencyNotReady
      message: dependency 'flux-system/infra' is not ready
- apiVersion: kustomize.toolkit.fluxcd.io/v1
  kind: Kustomization
  metadata:
    name: apps
    uid: 51b3c5f9-b21e-4f04-972e-d3d372e70c54
    creationTimestamp: '2026-09-18T12:34:41Z'
    namespace: flux-system
    finalizers:
    - finalizers.fluxcd.io
  spec:
    interval: 10m
    path: ./apps
    prune: true
    sourceRef:
      kind: GitRepository
      name: flux-system
    dependsOn:
    - name: clusters
  status:
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-28T12:34:11Z'
      reason: DependencyNotReady
      message: dependency 'flux-system/clusters' is not ready
