apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: general-h7c3v.7a76208bd7aba852
    uid: ba5dbfdd-bed6-43ce-ae19-0001cc50cbc6
    creationTimestamp: '2026-10-14T19:38:41Z'
    namespace: default
  involvedObject:
    apiVersion: karpenter.sh/v1
    kind: NodeClaim
    name: general-h7c3v
    uid: 9a7a7c75-d97e-4ca2-bec2-b054e053df19
  reason: DisruptionBlocked
  message: Pdb prevents pod evictions (PodDisruptionBudget=shop/ledger)
  type: Normal
  count: 2800
  firstTimestamp: '2026-10-14T19:38:41Z'
  lastTimestamp: '2026-10-18T19:37:41Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: ip-10-2-8-14.7a76208bd7aba852
    uid: daa1fbba-fda3-4c6a-a803-11d52bc98516
    creationTimestamp: '2026-10-14T19:38:41Z'
    namespace: default
  involvedObject:
    apiVersion: v1
    kind: Node
    name: ip-10-2-8-14
    uid: 7efb8ffc-0bce-42f4-bd9c-7ab666e450d9
  reason: DisruptionBlocked
  message: Pdb prevents pod evictions (PodDisruptionBudget=shop/ledger)
  type: Normal
  count: 2800
  firstTimestamp: '2026-10-14T19:38:41Z'
  lastTimestamp: '2026-10-18T19:37:41Z'
