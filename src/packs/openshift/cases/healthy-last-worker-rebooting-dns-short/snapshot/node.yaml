apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: master-0
    uid: bae4dba2-3813-44e0-92fc-0857b1be4970
    creationTimestamp: '2026-08-28T21:35:41Z'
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
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 17caea9a-56ac-42bd-ac7f-4f08d8cc2b3e
    creationTimestamp: '2026-08-28T21:35:41Z'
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
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: master-2
    uid: 9fe1bca0-917d-4cff-98ef-a92d05ee9977
    creationTimestamp: '2026-08-28T21:35:41Z'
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
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-0
    uid: 2bf83e13-7a71-4f8b-bca8-76c0c9fb2b73
    creationTimestamp: '2026-08-28T21:35:41Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/reason: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    uid: 4982db5d-2407-43f1-b53e-bdec393fbbf2
    creationTimestamp: '2026-08-28T21:35:41Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
      machineconfiguration.openshift.io/state: Done
      machineconfiguration.openshift.io/reason: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-08-28T21:35:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-09-01T21:35:41Z'
      reason: KubeletReady
      message: kubelet is posting ready status
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-2
    uid: e678f6b5-0b8d-46cb-8250-2f5712251a84
    creationTimestamp: '2026-08-28T21:35:41Z'
    labels:
      kubernetes.io/hostname: worker-2
      node-role.kubernetes.io/worker: ''
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-bde1607a4addefaaa0924df4ce4c94b7
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-521ab58712c52b88ba4ca3ca8442ab47
      machineconfiguration.openshift.io/state: Working
      machineconfiguration.openshift.io/reason: ''
  spec:
    unschedulable: true
    taints:
    - key: node.kubernetes.io/unschedulable
      effect: NoSchedule
    - key: node.kubernetes.io/unreachable
      effect: NoExecute
      timeAdded: '2026-10-07T21:33:11Z'
  status:
    conditions:
    - type: MemoryPressure
      status: Unknown
      lastTransitionTime: '2026-10-07T21:33:11Z'
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - type: DiskPressure
      status: Unknown
      lastTransitionTime: '2026-10-07T21:33:11Z'
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-10-07T21:33:11Z'
      reason: NodeStatusUnknown
      message: Kubelet stopped posting node status.
