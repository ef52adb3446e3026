apiVersion: v1
kind: List
items:
- apiVersion: eks.aws.crossplane.io/v1beta1
  kind: Cluster
  metadata:
    name: ref-eks
    uid: a8dd5fb9-d9b2-4256-aca8-750679e0dc4c
    creationTimestamp: '2026-09-05T02:16:41Z'
    annotations:
      crossplane.io/external-name: ref-eks
    finalizers:
    - finalizer.managedresource.crossplane.io
  spec:
    forProvider:
      region: eu-west-1
      resourcesVpcConfig:
        subnetIds:
        - subnet-0a1
        securityGroupIds:
        - sg-0b2
        endpointPrivateAccess: true
    providerConfigRef:
      name: default
    deletionPolicy: Delete
  status:
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-05T02:31:41Z'
      reason: Available
    - type: Synced
      status: 'False'
      lastTransitionTime: '2026-09-05T02:41:41Z'
      reason: ReconcileError
      message: "update failed: cannot update EKS cluster configuration: InvalidParameterException: subnetIds and securityGroupIds cannot be updated.\n\tstatus code: 400, request id: 454349e4-22f0-5297-191e-ad13e21d3db5"
