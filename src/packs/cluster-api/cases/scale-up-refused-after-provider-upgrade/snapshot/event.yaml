apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Event
  metadata:
    name: otter-md-0.ecc7fe07f8071d09
    uid: c288e4c9-93f6-4f2b-bb69-955978b31f58
    creationTimestamp: '2026-08-08T05:00:41Z'
    namespace: clusters
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineDeployment
    name: otter-md-0
    namespace: clusters
    uid: 724375d0-e064-47a9-982a-ac97b793d4aa
  reason: ReconcileError
  message: 'admission webhook "validation.awsmachinetemplate.infrastructure.x-k8s.io" denied the request: AWSMachineTemplate.Spec is immutable'
  type: Warning
  count: 19
  firstTimestamp: '2026-08-08T05:00:41Z'
  lastTimestamp: '2026-08-08T05:43:41Z'
- apiVersion: v1
  kind: Event
  metadata:
    name: otter-md-0-7fd9c.ecc7fe07f8071d09
    uid: 0299b53d-ce27-44f7-bdba-b2440f3d118c
    creationTimestamp: '2026-08-08T05:00:41Z'
    namespace: clusters
  involvedObject:
    apiVersion: cluster.x-k8s.io/v1beta1
    kind: MachineSet
    name: otter-md-0-7fd9c
    namespace: clusters
    uid: 4e2c6477-72b9-40e4-8697-e11e293085de
  reason: ReconcileError
  message: 'admission webhook "validation.awsmachinetemplate.infrastructure.x-k8s.io" denied the request: AWSMachineTemplate.Spec is immutable'
  type: Warning
  count: 19
  firstTimestamp: '2026-08-08T05:00:41Z'
  lastTimestamp: '2026-08-08T05:43:41Z'
