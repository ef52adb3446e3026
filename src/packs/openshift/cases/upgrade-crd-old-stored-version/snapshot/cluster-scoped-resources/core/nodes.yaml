apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
      machineconfiguration.openshift.io/desiredConfig: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2023-07-23T14:20:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '23284'
    uid: a59c54cd-5587-4f96-a484-fc286e1ca3bb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-02T14:19:30Z'
      lastTransitionTime: '2023-07-23T14:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
      machineconfiguration.openshift.io/desiredConfig: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2023-07-23T14:20:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '5363990'
    uid: f00a513d-322b-4a9e-954d-24e3867283be
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-02T14:19:30Z'
      lastTransitionTime: '2023-07-23T14:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
      machineconfiguration.openshift.io/desiredConfig: rendered-master-5e7d199c01edece0a2eab861fc6f6fbd
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2023-07-23T14:20:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '1195313'
    uid: 07435612-98a8-4f73-8ebb-9aaf5a0b20e1
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-02T14:19:30Z'
      lastTransitionTime: '2023-07-23T14:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b9261497703af3fba2338e4a50d21541
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b9261497703af3fba2338e4a50d21541
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2023-07-23T14:20:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '14035939'
    uid: 8770ad4b-4066-4e31-8c8f-34619a03b2c4
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-02T14:19:30Z'
      lastTransitionTime: '2023-07-23T14:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.7
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b9261497703af3fba2338e4a50d21541
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b9261497703af3fba2338e4a50d21541
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2023-07-23T14:20:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '7938750'
    uid: 58f1a1da-1c4d-43a1-a2d3-7509beda5341
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2023-07-23T14:20:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-06-02T14:19:30Z'
      lastTransitionTime: '2023-07-23T14:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.7
kind: List
