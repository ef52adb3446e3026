apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet, namespace: flux-system, uid: f666f98f-60a3-4f14-a1b0-f7a3313c61bd, creationTimestamp: '2023-05-24T10:30:00Z'}
spec: {interval: 1m, url: 'ssh://git@git.example/platform/fleet'}
status:
  artifact: {revision: 'main@sha1:91f630b3d7d0dd9f4157ad7dcd3aa3bc0dce92a4'}
  conditions:
  - {type: Ready, status: 'True', reason: Succeeded, message: 'stored artifact for revision ''main@sha1:91f630b3d7d0dd9f4157ad7dcd3aa3bc0dce92a4''', lastTransitionTime: '2023-07-13T09:25:00Z'}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: flux-system
  namespace: flux-system
  uid: 9d2a4d6d-6fbd-42ba-8ca3-4bdaf753429f
  creationTimestamp: '2023-05-24T10:30:00Z'
  finalizers: [finalizers.fluxcd.io]
spec:
  interval: 10m
  path: ./flux-system
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
status:
  conditions:
  - {type: Ready, status: 'True', reason: ReconciliationSucceeded, message: 'Applied revision: main@sha1:91f630b3d7d0dd9f4157ad7dcd3aa3bc0dce92a4', lastTransitionTime: '2023-07-13T09:26:00Z'}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: docstore
  namespace: flux-system
  uid: 442675d7-6bb3-4b4c-a8d6-7355478a8334
  creationTimestamp: '2023-07-13T09:26:00Z'
  finalizers: [finalizers.fluxcd.io]
spec:
  interval: 10m
  path: ./docstore
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
status:
  conditions:
  - {type: Reconciling, status: 'True', reason: ProgressingWithRetry, message: 'Detecting drift for revision main@sha1:91f630b3d7d0dd9f4157ad7dcd3aa3bc0dce92a4 with a timeout of 9m30s', lastTransitionTime: '2023-07-13T10:26:00Z'}
  - {type: Ready, status: 'False', reason: ReconciliationFailed, message: 'DocBucket/docstore/sessions dry-run failed, reason: BadRequest, error: admission webhook "docstore-admission.docstore.svc" does not support dry run

      ', lastTransitionTime: '2023-07-13T10:26:00Z'}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: apps
  namespace: flux-system
  uid: 82bed38e-e06b-426f-917b-e53cf8020efb
  creationTimestamp: '2023-07-13T09:26:00Z'
  finalizers: [finalizers.fluxcd.io]
spec:
  interval: 10m
  path: ./apps
  prune: true
  sourceRef: {kind: GitRepository, name: fleet}
  dependsOn:
  - {name: docstore}
status:
  conditions:
  - {type: Ready, status: 'False', reason: DependencyNotReady, message: dependency 'flux-system/docstore' is not ready, lastTransitionTime: '2023-07-13T09:26:00Z'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: docstore-admission, uid: 8f081342-8408-4bc3-9383-a9d7cc2c3370, creationTimestamp: '2022-09-16T10:30:00Z'}
webhooks:
- name: docstore-admission.docstore.svc
  sideEffects: Unknown
  failurePolicy: Fail
  admissionReviewVersions: [v1beta1]
  clientConfig:
    service: {name: docstore-admission, namespace: docstore}
  rules:
  - apiGroups: [docstore.example]
    apiVersions: [v2]
    operations: [CREATE, UPDATE]
    resources: [docbuckets]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: docstore-admission, namespace: docstore, uid: 1e7f719f-ffc1-4439-87e6-df3690ecbd3d, creationTimestamp: '2023-06-03T10:30:00Z', generation: 1}
spec:
  replicas: 1
  selector:
    matchLabels: {app: docstore-admission}
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - {type: Available, status: 'True', reason: MinimumReplicasAvailable, message: Deployment has minimum availability., lastTransitionTime: '2023-06-03T10:30:24Z'}
---
apiVersion: v1
kind: Pod
metadata:
  name: docstore-admission-d8np4dg6ks-dnjkr
  namespace: docstore
  uid: 67cae188-2865-4f1f-a944-304f1995a3ab
  creationTimestamp: '2023-06-03T10:30:00Z'
  labels: {app: docstore-admission, pod-template-hash: d8np4dg6ks}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: docstore-admission-d8np4dg6ks, uid: d2b844d7-7245-477b-8fe1-7ccf09cfc480, controller: true}
spec:
  nodeName: mgmt-node-1
  containers:
  - {name: admission, image: 'registry.example/docstore/admission:stable'}
status:
  phase: Running
  conditions:
  - {type: PodScheduled, status: 'True', lastTransitionTime: '2023-06-03T10:30:00Z'}
  - {type: Ready, status: 'True', lastTransitionTime: '2023-06-03T10:30:24Z'}
  containerStatuses:
  - name: admission
    ready: true
    restartCount: 0
    state:
      running: {startedAt: '2023-06-03T10:30:12Z'}
