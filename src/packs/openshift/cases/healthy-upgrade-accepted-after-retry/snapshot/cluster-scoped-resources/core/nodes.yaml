apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
      machineconfiguration.openshift.io/desiredConfig: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-08-07T19:12:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '16350651'
    uid: 48df0360-bcc6-4e17-88f4-7325e4bad579
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-16T19:11:30Z'
      lastTransitionTime: '2025-08-07T19:12:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.32.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
      machineconfiguration.openshift.io/desiredConfig: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-08-07T19:12:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '9326874'
    uid: b248038e-9444-4800-8458-e402f02814a4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-16T19:11:30Z'
      lastTransitionTime: '2025-08-07T19:12:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.32.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
      machineconfiguration.openshift.io/desiredConfig: rendered-master-520349ae6d7f2aa838de9fe6b5fe5f42
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-08-07T19:12:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '3233861'
    uid: d8eab04f-f840-44e7-ae44-33ba5612bc98
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-16T19:11:30Z'
      lastTransitionTime: '2025-08-07T19:12:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.32.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-279da9651f75cea06580d0a290dd2f89
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-279da9651f75cea06580d0a290dd2f89
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-08-07T19:12:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '15602303'
    uid: 4198bfb3-70e6-4ac3-9ab3-ba6de03794e5
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-16T19:11:30Z'
      lastTransitionTime: '2025-08-07T19:12:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.32.6
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-279da9651f75cea06580d0a290dd2f89
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-279da9651f75cea06580d0a290dd2f89
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-08-07T19:12:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '3287547'
    uid: 32e309db-d47f-46b0-9068-3b4b71f745a8
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-08-07T19:12:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-09-16T19:11:30Z'
      lastTransitionTime: '2025-08-07T19:12:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.32.6
kind: List
