apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: demo-old.dc2db0eb87f76c25
    uid: b41bb8e9-493f-4333-9195-94f4b893bf66
    creationTimestamp: '2026-10-23T16:00:41Z'
    namespace: default
  involvedObject:
    apiVersion: eks.aws.upbound.io/v1beta2
    kind: NodeGroup
    name: demo-old
    uid: e2e64fac-5f58-47b9-bdca-6021f2a98fc5
  reason: DeletedExternalResource
  message: Successfully requested deletion of external resource
  type: Normal
  count: 7
  firstTimestamp: '2026-10-23T16:00:41Z'
  lastTimestamp: '2026-10-23T16:06:05Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: demo-new.76364632577967cb
    uid: 28377c91-2cf6-4a76-90e0-be112d1abbda
    creationTimestamp: '2026-10-23T15:44:41Z'
    namespace: default
  involvedObject:
    apiVersion: eks.aws.upbound.io/v1beta2
    kind: NodeGroup
    name: demo-new
    uid: 8eaa7064-9814-48b0-a245-48cbb79c0312
  reason: CannotResolveResourceReferences
  message: 'cannot resolve references: mg.Spec.ForProvider.NodeRoleArn: referenced field was empty (referenced resource may not yet be ready)'
  type: Warning
  count: 4
  firstTimestamp: '2026-10-23T15:44:41Z'
  lastTimestamp: '2026-10-23T15:45:11Z'
