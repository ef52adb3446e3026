apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: ref-eks.0d0137946e429734
    uid: e2b8ee79-ff51-4d38-896c-75be0165dc48
    creationTimestamp: '2026-09-05T02:32:41Z'
    namespace: default
  involvedObject:
    apiVersion: eks.aws.crossplane.io/v1beta1
    kind: Cluster
    name: ref-eks
    uid: a8dd5fb9-d9b2-4256-aca8-750679e0dc4c
  reason: CannotUpdateExternalResource
  message: "cannot update EKS cluster configuration: InvalidParameterException: subnetIds and securityGroupIds cannot be updated.\n\tstatus code: 400, request id: 454349e4-22f0-5297-191e-ad13e21d3db5"
  type: Warning
  count: 60
  firstTimestamp: '2026-09-05T02:32:41Z'
  lastTimestamp: '2026-09-05T03:25:41Z'
