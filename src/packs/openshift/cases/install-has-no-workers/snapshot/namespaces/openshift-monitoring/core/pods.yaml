---
apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-03-17T09:14:00Z'
    labels:
      app: prometheus-operator-admission-webhook
      pod-template-hash: h4dg5lrcc
    name: prometheus-operator-admission-webhook-h4dg5lrcc-vntmp
    namespace: openshift-monitoring
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: prometheus-operator-admission-webhook-h4dg5lrcc
      uid: 492d7478-2578-405c-8165-3e04bdbdc2c0
    uid: 83c2fb60-0a71-41ff-88c7-b3d730471d88
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    restartPolicy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:14:00Z'
      message: '0/3 nodes are available: 3 node(s) had untolerated taint {node-role.kubernetes.io/master: }.'
      reason: Unschedulable
      status: 'False'
      type: PodScheduled
    phase: Pending
kind: PodList
