apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-b2abd99f351ae7daa7c9842751743c13
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b2abd99f351ae7daa7c9842751743c13
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-06-09T06:42:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '9324531'
    uid: 43e02dac-dc09-485e-ab37-c8dbcdb03386
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-07-19T06:41:30Z'
      lastTransitionTime: '2025-06-09T06:42:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-b2abd99f351ae7daa7c9842751743c13
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b2abd99f351ae7daa7c9842751743c13
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-06-09T06:42:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '8038050'
    uid: 66e7cb5f-53be-4805-b1b7-da69452b8d59
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-07-19T06:41:30Z'
      lastTransitionTime: '2025-06-09T06:42:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-b2abd99f351ae7daa7c9842751743c13
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b2abd99f351ae7daa7c9842751743c13
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-06-09T06:42:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '6057716'
    uid: ac9cf518-5081-42a5-b1c4-3581882f7b97
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-07-19T06:41:30Z'
      lastTransitionTime: '2025-06-09T06:42:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-70f8ac8501a2eebfd1b4fb37da182fc6
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-70f8ac8501a2eebfd1b4fb37da182fc6
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-06-09T06:42:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '10268219'
    uid: e116b119-4db8-4656-b37d-c3d5e9a87494
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-07-19T06:41:30Z'
      lastTransitionTime: '2025-06-09T06:42:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-70f8ac8501a2eebfd1b4fb37da182fc6
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-70f8ac8501a2eebfd1b4fb37da182fc6
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-06-09T06:42:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '53289'
    uid: 4b1715a6-dd5f-4e5a-8edf-1af2304b54b9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-06-09T06:42:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-07-19T06:41:30Z'
      lastTransitionTime: '2025-06-09T06:42:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
kind: List
