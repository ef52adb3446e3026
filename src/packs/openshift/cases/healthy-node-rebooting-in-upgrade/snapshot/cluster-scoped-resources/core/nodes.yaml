---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-master-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-0
    uid: 8910d3c5-4710-4e74-a653-9b485697aa7a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T10:02:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-master-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-1
    uid: 5acc096d-f882-4888-90d1-57b8b15034b1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T10:11:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-09ac
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-master-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-09ac
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Working
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-2
    uid: 0598d7f5-3cf4-48f5-9da1-77e888d129bc
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-03-17T10:17:00Z'
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
kind: NodeList
