apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: ip-10-2-1-5
    uid: 145097cd-4a0c-4604-9448-fe9424dde649
    creationTimestamp: '2026-10-16T15:43:41Z'
    labels:
      kubernetes.io/hostname: ip-10-2-1-5
      node-role.kubernetes.io/worker: ''
      karpenter.sh/nodepool: general
      karpenter.sh/initialized: 'true'
      karpenter.sh/registered: 'true'
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: general-f4j8s
      uid: cc10a313-681f-4211-9194-82d62c90a266
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///eu-west-1a/i-0206385da07c1851f
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-10-16T15:43:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-10-16T15:43:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-16T18:00:29Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: ip-10-2-3-77
    uid: 2aae0937-9521-4226-8042-bc4e5e94e4a0
    creationTimestamp: '2026-10-17T14:31:11Z'
    labels:
      kubernetes.io/hostname: ip-10-2-3-77
      node-role.kubernetes.io/worker: ''
      karpenter.sh/nodepool: general
      karpenter.sh/registered: 'true'
    finalizers:
    - karpenter.sh/termination
    ownerReferences:
    - apiVersion: karpenter.sh/v1
      kind: NodeClaim
      name: general-z2r6b
      uid: d905586f-9a9b-457a-abdb-d5843c13ff5a
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: aws:///eu-west-1a/i-0b6f38cc0061c86ee
    taints:
    - key: node.cilium.io/agent-not-ready
      effect: NoExecute
      value: 'true'
  status:
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-17T14:31:11Z'
      reason: KubeletNotReady
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized'
