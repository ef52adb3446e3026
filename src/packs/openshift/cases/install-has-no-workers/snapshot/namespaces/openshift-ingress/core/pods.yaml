---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    labels:
      app: router-default
      pod-template-hash: vb7qcd8m4
    name: router-default-vb7qcd8m4-m8prf
    namespace: openshift-ingress
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: router-default-vb7qcd8m4
      uid: 9abb5b2d-1409-40b7-837d-5a841dfaa600
    uid: b5a10321-badb-4e20-ba87-622869b5cb3a
  spec:
    containers:
    - image: registry.corp.example/mirror/router:v1
      name: router
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:12:00Z'
      message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
kind: PodList
