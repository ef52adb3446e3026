apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: larch-a-7fd9c-j8c4t
    uid: 2f34f20a-f800-4a97-8d54-606581ece968
    creationTimestamp: '2026-11-15T16:44:41Z'
    namespace: clusters-larch
    labels:
      cluster.x-k8s.io/cluster-name: larch
      cluster.x-k8s.io/deployment-name: larch-a
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: larch-a-7fd9c-j8c4t
      uid: 879755cc-4f72-4269-907f-68d6bf00a323
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-15T16:48:11Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: InstanceReady
      status: 'False'
      lastTransitionTime: '2026-11-15T16:47:41Z'
      reason: InstanceProvisionFailed
      message: 'failed to create AWSMachine instance: failed to get root volume from image "ami-0123456789abcdef0": no EBS returned when looking up ID "ami-0123456789abcdef0"'
      severity: Error
