---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:18:00Z'
    labels:
      app: router-default
      pod-template-hash: x5bq6vw65
    name: router-default-x5bq6vw65-jjnqg
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: router-default-x5bq6vw65
      uid: 63baf184-2d09-498c-831f-8c67335f7eed
    uid: 03393040-0daf-4d47-ad63-083e948ead2a
  spec:
    containers:
    - image: registry.corp.example/mirror/router:v1
      name: router
    nodeName: node-a
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:18:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-03-17T09:18:00Z'
      status: 'True'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/router:v1
      name: router
      ready: true
      restartCount: 0
      state:
        running:
          startedAt: '2026-03-17T09:18:00Z'
    phase: Running
    startTime: '2026-03-17T09:18:00Z'
kind: PodList
