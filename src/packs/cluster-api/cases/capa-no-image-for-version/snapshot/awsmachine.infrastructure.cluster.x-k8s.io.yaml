apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: quick-cp-g4xb7
    uid: c1b62283-2289-4957-bfa1-fe88d0b99eee
    creationTimestamp: '2026-08-04T13:36:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: quick
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: quick-cp-g4xb7
      uid: 64983917-1203-4820-a567-accd62634966
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-08-04T13:41:29Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: InstanceReady
      status: 'False'
      lastTransitionTime: '2026-08-04T13:37:41Z'
      reason: InstanceProvisionFailed
      message: 'failed to create AWSMachine instance: failed to find ami: found no AMIs with the name: "capa-ami-ubuntu-18.04-?1.29.2-*"'
      severity: Error
