apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-a1e4e851faf6078171b62e9ce5069021
      machineconfiguration.openshift.io/desiredConfig: rendered-master-a1e4e851faf6078171b62e9ce5069021
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-01-02T21:10:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '13411256'
    uid: 6c2cf636-b21b-400b-ad01-189d6d589693
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-11T21:09:30Z'
      lastTransitionTime: '2025-01-02T21:10:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-a1e4e851faf6078171b62e9ce5069021
      machineconfiguration.openshift.io/desiredConfig: rendered-master-a1e4e851faf6078171b62e9ce5069021
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-01-02T21:10:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '3532134'
    uid: e2613c61-1d3a-4232-aa32-542bdd699f88
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-11T21:09:30Z'
      lastTransitionTime: '2025-01-02T21:10:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-a1e4e851faf6078171b62e9ce5069021
      machineconfiguration.openshift.io/desiredConfig: rendered-master-a1e4e851faf6078171b62e9ce5069021
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-01-02T21:10:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '4970292'
    uid: 55970927-8df0-4e6d-962b-a96ce8becea9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-11T21:09:30Z'
      lastTransitionTime: '2025-01-02T21:10:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-01-02T21:10:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '8778976'
    uid: 17e83ed1-1b7e-4123-920f-4219dc4727ee
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-11T21:09:30Z'
      lastTransitionTime: '2025-01-02T21:10:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-01-02T21:10:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '9205111'
    uid: 79d7530f-1b57-43e7-8230-b57e0f66fe11
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-11T21:09:30Z'
      lastTransitionTime: '2025-01-02T21:10:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-01-02T21:10:00Z'
    labels:
      kubernetes.io/hostname: worker-2
      node-role.kubernetes.io/worker: ''
    name: worker-2
    resourceVersion: '11154193'
    uid: 81732565-8af0-4d83-ba7e-c62ad975f7a4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-11T21:09:30Z'
      lastTransitionTime: '2025-01-02T21:10:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-efd207dae5fd5bda6f7dec897708c880
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-01-02T21:10:00Z'
    labels:
      kubernetes.io/hostname: worker-3
      node-role.kubernetes.io/worker: ''
    name: worker-3
    resourceVersion: '5038692'
    uid: 1824eb36-ce83-4414-aea8-6fb1e0f50ea0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-01-02T21:10:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-02-11T21:09:30Z'
      lastTransitionTime: '2025-01-02T21:10:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
kind: List
