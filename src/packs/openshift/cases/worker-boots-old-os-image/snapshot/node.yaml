apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: master-0
    uid: ade90103-e272-470e-844f-9a7ef2cd5c06
    creationTimestamp: '2026-07-11T08:55:41Z'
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
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 5afa29b4-e415-47c3-8ab0-668e89eb2c4f
    creationTimestamp: '2026-07-11T08:55:41Z'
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
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-2
    uid: 76560e8f-a026-4061-9105-28f192ef62b3
    creationTimestamp: '2026-07-11T08:55:41Z'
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
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-0
    uid: 4a7fcaa0-1919-40c7-851d-d0662edcb2b5
    creationTimestamp: '2026-07-11T08:55:41Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-bde1607a4addefaaa0924df4ce4c94b7
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
      machineconfiguration.openshift.io/state: Degraded
      machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-521ab58712c52b88ba4ca3ca8442ab47: expected target osImageURL "quay.io/openshift/okd-content@sha256:2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881",
        have "quay.io/openshift/okd-content@sha256:a1fce4363854ff888cff4b8e7875d600c2682390412a8cf79b37d0b11148b0fa"'
  spec:
    unschedulable: true
    taints:
    - key: node.kubernetes.io/unschedulable
      effect: NoSchedule
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    uid: c04967a1-e2d1-45bb-a90a-c78c128dbd97
    creationTimestamp: '2026-07-11T08:55:41Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-bde1607a4addefaaa0924df4ce4c94b7
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-bde1607a4addefaaa0924df4ce4c94b7
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/reason: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-07-11T08:55:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-07-15T08:55:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
