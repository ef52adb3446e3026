apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-359df0f43db1d04e452d4121610e5739
      machineconfiguration.openshift.io/desiredConfig: rendered-master-359df0f43db1d04e452d4121610e5739
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-09-29T10:05:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '10447874'
    uid: 1d76bc02-2269-43fb-aae6-a007930a3c70
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-11-03T10:04:30Z'
      lastTransitionTime: '2022-09-29T10:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.26.9
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-359df0f43db1d04e452d4121610e5739
      machineconfiguration.openshift.io/desiredConfig: rendered-master-359df0f43db1d04e452d4121610e5739
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-09-29T10:05:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '2421075'
    uid: e1286ae5-e57d-4e08-88bd-455e6b998335
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-11-03T10:04:30Z'
      lastTransitionTime: '2022-09-29T10:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.26.9
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-359df0f43db1d04e452d4121610e5739
      machineconfiguration.openshift.io/desiredConfig: rendered-master-359df0f43db1d04e452d4121610e5739
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-09-29T10:05:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '15399635'
    uid: 05c8fe28-58d6-4639-9603-a0ea9b62c3b6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-11-03T10:04:30Z'
      lastTransitionTime: '2022-09-29T10:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.26.9
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-ce4547779c681cf7bcabfbeb01559472
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-ce4547779c681cf7bcabfbeb01559472
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-09-29T10:05:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '12376377'
    uid: 7b725ff8-a3b9-46a5-88b7-49661ebc0e44
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-11-03T10:04:30Z'
      lastTransitionTime: '2022-09-29T10:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.26.9
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-ce4547779c681cf7bcabfbeb01559472
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-ce4547779c681cf7bcabfbeb01559472
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-09-29T10:05:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '4474379'
    uid: d3c6d6ae-b0ec-49d2-a09d-d9c9275ac34b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-09-29T10:05:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-11-03T10:04:30Z'
      lastTransitionTime: '2022-09-29T10:05:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.26.9
kind: List
