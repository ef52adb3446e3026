apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: master-0
    uid: de69330b-f545-4cc1-9407-ad434aa74985
    creationTimestamp: '2026-08-27T16:28:41Z'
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
      lastTransitionTime: '2026-08-27T16:28:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-27T16:28:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 2468bb5d-b1c9-4e11-907c-9710671b817a
    creationTimestamp: '2026-08-27T16:28:41Z'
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
      lastTransitionTime: '2026-08-27T16:28:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-27T16:28:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-2
    uid: 16081a8e-070d-4723-b374-6405e0fc89a3
    creationTimestamp: '2026-08-27T16:28:41Z'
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
      lastTransitionTime: '2026-08-27T16:28:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-27T16:28:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-08-31T16:28:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
