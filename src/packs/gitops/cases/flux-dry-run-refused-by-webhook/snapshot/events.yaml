apiVersion: v1
kind: Event
metadata: {name: docstore.186523e06ae8f90c, namespace: flux-system, uid: ecc5a279-99d2-4fa7-a144-307586451e8d, creationTimestamp: '2023-07-13T09:26:00Z'}
involvedObject: {apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, name: docstore, namespace: flux-system, uid: 442675d7-6bb3-4b4c-a8d6-7355478a8334}
type: Warning
reason: ReconciliationFailed
message: 'DocBucket/docstore/sessions dry-run failed, reason: BadRequest, error: admission webhook "docstore-admission.docstore.svc" does not support dry run

  '
count: 7
firstTimestamp: '2023-07-13T09:26:00Z'
lastTimestamp: '2023-07-13T10:26:00Z'
source: {component: kustomize-controller}
