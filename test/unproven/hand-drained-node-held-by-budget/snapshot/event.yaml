apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: ip-10-1-7-31.91dbca5ba434d207
    uid: 443d90e3-69b1-49fb-82ce-a7b5ac3a5f21
    creationTimestamp: '2026-08-29T22:51:41Z'
    namespace: default
  involvedObject:
    apiVersion: v1
    kind: Node
    name: ip-10-1-7-31
    uid: 435ee6cd-2feb-480a-927b-4e23e732101f
  reason: NodeNotSchedulable
  message: 'Node ip-10-1-7-31 status is now: NodeNotSchedulable'
  type: Normal
  count: 1
  firstTimestamp: '2026-08-29T22:51:41Z'
  lastTimestamp: '2026-08-29T22:51:41Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: general-t6p4x.9d7f2e24f35bd4dc
    uid: a2d21a84-ad2b-4b49-8126-baf14333cee8
    creationTimestamp: '2026-08-29T22:51:41Z'
    namespace: default
  involvedObject:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    name: general-t6p4x
    uid: 1170e77f-d9d8-48da-936d-da00eb5d9dff
  reason: DisruptionBlocked
  message: Pdb prevents pod evictions (PodDisruptionBudget=shop/web)
  type: Normal
  count: 88
  firstTimestamp: '2026-08-29T22:51:41Z'
  lastTimestamp: '2026-08-30T01:50:41Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: ip-10-1-7-31.9d7f2e24f35bd4dc
    uid: db7fee4a-a331-4328-815a-f5d06ebf5d8c
    creationTimestamp: '2026-08-29T22:51:41Z'
    namespace: default
  involvedObject:
    apiVersion: v1
    kind: Node
    name: ip-10-1-7-31
    uid: 435ee6cd-2feb-480a-927b-4e23e732101f
  reason: DisruptionBlocked
  message: Pdb prevents pod evictions (PodDisruptionBudget=shop/web)
  type: Normal
  count: 88
  firstTimestamp: '2026-08-29T22:51:41Z'
  lastTimestamp: '2026-08-30T01:50:41Z'
