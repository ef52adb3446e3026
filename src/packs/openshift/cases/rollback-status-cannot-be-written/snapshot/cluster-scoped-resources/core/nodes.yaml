apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-6a136152cf0d967212efb4e86ab548e2
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6a136152cf0d967212efb4e86ab548e2
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-01T08:15:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '12591743'
    uid: 4ea863ce-462c-43bc-8c78-f401d2a3b08d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-04-27T08:14:30Z'
      lastTransitionTime: '2022-07-01T08:15:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.24.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-6a136152cf0d967212efb4e86ab548e2
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6a136152cf0d967212efb4e86ab548e2
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-01T08:15:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '10519620'
    uid: 869b62a0-4fdf-4e60-b219-7ff589a0eb61
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-04-27T08:14:30Z'
      lastTransitionTime: '2022-07-01T08:15:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.24.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-6a136152cf0d967212efb4e86ab548e2
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6a136152cf0d967212efb4e86ab548e2
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-01T08:15:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '11260990'
    uid: 338326da-0a25-46bb-b6a5-61cf07da859a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-04-27T08:14:30Z'
      lastTransitionTime: '2022-07-01T08:15:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.24.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-918162dafacf98375f3f2be55a5e3a7d
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-918162dafacf98375f3f2be55a5e3a7d
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-01T08:15:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '4848108'
    uid: 5c34c6db-0018-4449-adf6-097f8182fe05
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-04-27T08:14:30Z'
      lastTransitionTime: '2022-07-01T08:15:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.24.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-918162dafacf98375f3f2be55a5e3a7d
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-918162dafacf98375f3f2be55a5e3a7d
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-01T08:15:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '10929586'
    uid: dbf4d42d-30e8-49f0-8c7b-1c1b0cb9ccb1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-01T08:15:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-04-27T08:14:30Z'
      lastTransitionTime: '2022-07-01T08:15:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.24.6
kind: List
