apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: master-0
    uid: cb7309ba-3374-4614-a881-34f5e676ad83
    creationTimestamp: '2026-08-30T02:42:41Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
      machineconfiguration.openshift.io/desiredConfig: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/reason: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-30T02:42:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-30T02:42:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-03T02:42:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 51f6ed4a-d228-490c-b848-5d73410e4eb1
    creationTimestamp: '2026-08-30T02:42:41Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
      machineconfiguration.openshift.io/desiredConfig: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/reason: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-30T02:42:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-30T02:42:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-03T02:42:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-2
    uid: 3a488fbb-6890-432a-b1aa-16eccb0e88e5
    creationTimestamp: '2026-08-30T02:42:41Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
      machineconfiguration.openshift.io/desiredConfig: rendered-master-2a6753ed88ea2daad7bb5dfadc48376d
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/reason: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-30T02:42:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-30T02:42:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-03T02:42:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
