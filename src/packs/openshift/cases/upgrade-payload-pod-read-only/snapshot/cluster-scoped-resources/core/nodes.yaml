apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-25cd9409350ce175cac97b8018ee89cc
      machineconfiguration.openshift.io/desiredConfig: rendered-master-25cd9409350ce175cac97b8018ee89cc
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-25T09:40:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '12494412'
    uid: 8f1d0897-659c-412d-a055-d3c48bb4be26
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-08-09T09:39:30Z'
      lastTransitionTime: '2022-07-25T09:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.23.5
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-25cd9409350ce175cac97b8018ee89cc
      machineconfiguration.openshift.io/desiredConfig: rendered-master-25cd9409350ce175cac97b8018ee89cc
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-25T09:40:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '11714115'
    uid: f926918c-b947-4f10-87d0-096d8e8bee4c
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-08-09T09:39:30Z'
      lastTransitionTime: '2022-07-25T09:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.23.5
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-25cd9409350ce175cac97b8018ee89cc
      machineconfiguration.openshift.io/desiredConfig: rendered-master-25cd9409350ce175cac97b8018ee89cc
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-25T09:40:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '8732864'
    uid: 81c61c41-9384-4880-99cd-270ecbb9b6ed
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-08-09T09:39:30Z'
      lastTransitionTime: '2022-07-25T09:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.23.5
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-35d3408434a065460f6aa6fb9697bb5c
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-35d3408434a065460f6aa6fb9697bb5c
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-25T09:40:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '8730229'
    uid: c3dbe3be-d434-4af9-aeeb-ca7b391f35ec
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-08-09T09:39:30Z'
      lastTransitionTime: '2022-07-25T09:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.23.5
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-35d3408434a065460f6aa6fb9697bb5c
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-35d3408434a065460f6aa6fb9697bb5c
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2022-07-25T09:40:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '15956621'
    uid: 7ec134df-c328-4214-a08d-df4927957c8b
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2022-07-25T09:40:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2023-08-09T09:39:30Z'
      lastTransitionTime: '2022-07-25T09:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.23.5
kind: List
