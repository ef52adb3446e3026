apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Pod
  metadata:
    name: argocd-application-controller-0
    uid: 7991c4f3-1ac0-4b9b-a0de-2b3d86ba53c0
    creationTimestamp: '2026-08-02T05:01:41Z'
    namespace: argocd
    labels:
      app: argocd-application-controller
    ownerReferences:
    - apiVersion: apps/v1
      kind: StatefulSet
      name: argocd-application-controller
      uid: faff296d-e7c8-4bfc-bc5c-ced8633d3359
      controller: true
      blockOwnerDeletion: true
  spec:
    nodeName: mgmt-1
    containers:
    - name: application-controller
      image: registry.example.com/application-controller:stable
  status:
    phase: Running
    containerStatuses:
    - name: application-controller
      image: registry.example.com/application-controller:stable
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-08-04T05:01:41Z'
    conditions:
    - type: PodScheduled
      status: 'True'
      lastTransitionTime: '2026-08-02T05:01:41Z'
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-06T05:01:41Z'
