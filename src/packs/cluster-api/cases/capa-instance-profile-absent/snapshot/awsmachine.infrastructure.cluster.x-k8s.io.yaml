apiVersion: v1
kind: List
items:
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: heron-cp-x5k8w
    uid: 4fa3d2aa-ecee-4112-a5ca-1df5b04b6115
    creationTimestamp: '2026-11-09T15:17:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: heron
      cluster.x-k8s.io/control-plane: ''
    finalizers:
    - awsmachine.infrastructure.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: heron-cp-x5k8w
      uid: 68ff9efb-6d6f-42af-b2e1-ff9cf548646e
      controller: true
      blockOwnerDeletion: true
  spec:
    iamInstanceProfile: control-plane.cluster-api-provider-aws.sigs.k8s.io
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-09T15:20:23Z'
      reason: InstanceProvisionFailed
      message: 0 of 2 completed
      severity: Error
    - type: InstanceReady
      status: 'False'
      lastTransitionTime: '2026-11-09T15:18:41Z'
      reason: InstanceProvisionFailed
      message: "failed to create AWSMachine instance: failed to run instance: InvalidParameterValue: Value (control-plane.cluster-api-provider-aws.sigs.k8s.io) for parameter iamInstanceProfile.name is invalid.\
        \ Invalid IAM Instance Profile name\n\tstatus code: 400, request id: 8e35c2cd-3bf6-641b-db0e-2050b76932cb"
      severity: Error
