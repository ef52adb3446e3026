apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: master-0
    uid: 5bb66d96-9adc-4c90-9704-8854238386eb
    creationTimestamp: '2026-07-12T14:02:41Z'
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
      lastTransitionTime: '2026-07-12T14:02:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-12T14:02:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 5ec1121f-86a7-49c9-b161-26cdfa4da109
    creationTimestamp: '2026-07-12T14:02:41Z'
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
      lastTransitionTime: '2026-07-12T14:02:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-12T14:02:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-2
    uid: 41de5d38-6b52-4b4e-9360-e7bcd73fe53f
    creationTimestamp: '2026-07-12T14:02:41Z'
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
      lastTransitionTime: '2026-07-12T14:02:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-12T14:02:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-16T14:02:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
