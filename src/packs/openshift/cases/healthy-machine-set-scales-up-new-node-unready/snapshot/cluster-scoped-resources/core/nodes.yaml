apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-957472fbb0f5762739204ae5e1619717
      machineconfiguration.openshift.io/desiredConfig: rendered-master-957472fbb0f5762739204ae5e1619717
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-04-03T12:03:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '9855300'
    uid: fc914bde-6204-435c-ae62-d24b0773a6c2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-05-13T12:02:30Z'
      lastTransitionTime: '2025-04-03T12:03:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-957472fbb0f5762739204ae5e1619717
      machineconfiguration.openshift.io/desiredConfig: rendered-master-957472fbb0f5762739204ae5e1619717
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-04-03T12:03:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '9335905'
    uid: 9e8632b3-5d46-46cf-af82-e386e285ae95
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-05-13T12:02:30Z'
      lastTransitionTime: '2025-04-03T12:03:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-957472fbb0f5762739204ae5e1619717
      machineconfiguration.openshift.io/desiredConfig: rendered-master-957472fbb0f5762739204ae5e1619717
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-04-03T12:03:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '3218198'
    uid: ea3b5552-ead9-4a1b-9c74-f05486d461c9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-05-13T12:02:30Z'
      lastTransitionTime: '2025-04-03T12:03:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-e82de49159e31b5cb15bf80dc69481fa
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-e82de49159e31b5cb15bf80dc69481fa
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-04-03T12:03:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '2940102'
    uid: 4a36f61e-7134-40da-b9eb-6b7fe718705d
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-05-13T12:02:30Z'
      lastTransitionTime: '2025-04-03T12:03:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-e82de49159e31b5cb15bf80dc69481fa
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-e82de49159e31b5cb15bf80dc69481fa
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-04-03T12:03:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '2144535'
    uid: d9f055fa-6987-4922-8c49-d586efc7a626
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-04-03T12:03:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-05-13T12:02:30Z'
      lastTransitionTime: '2025-04-03T12:03:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2025-05-13T12:02:18Z'
    labels:
      kubernetes.io/hostname: worker-2
      node-role.kubernetes.io/worker: ''
    name: worker-2
    resourceVersion: '7897344'
    uid: 5436b8b0-957f-4512-a6c6-c6f3ad017014
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-05-13T12:02:18Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-05-13T12:02:18Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastTransitionTime: '2025-05-13T12:02:18Z'
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?'
      reason: KubeletNotReady
      status: 'False'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
kind: List
