apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-b7c4301e09b87757a8203e28446a10a6
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b7c4301e09b87757a8203e28446a10a6
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-02-27T03:25:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '5291295'
    uid: bc36ec59-ae31-4fbd-b2b2-acfa20692ccb
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-08T03:24:30Z'
      lastTransitionTime: '2025-02-27T03:25:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-b7c4301e09b87757a8203e28446a10a6
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b7c4301e09b87757a8203e28446a10a6
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-02-27T03:25:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '2289038'
    uid: 0b6570b5-5300-4db5-8e73-e47ebbeb658f
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-08T03:24:30Z'
      lastTransitionTime: '2025-02-27T03:25:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-da70795025dfbee5dffbf5d31fcccda5
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b7c4301e09b87757a8203e28446a10a6
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-master-b7c4301e09b87757a8203e28446a10a6
      machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-master-b7c4301e09b87757a8203e28446a10a6
      machineconfiguration.openshift.io/state: Working
    creationTimestamp: '2025-02-27T03:25:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '8301511'
    uid: 0bca75f9-ca06-49c8-af28-dccc90aa2717
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2025-04-08T03:23:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-08T03:24:30Z'
      lastTransitionTime: '2025-02-27T03:25:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-f1e1328de3dd3cffee66f7c47c5f0c7c
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-f1e1328de3dd3cffee66f7c47c5f0c7c
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-02-27T03:25:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '10550067'
    uid: f3e2cc56-ba77-4639-be6b-1eb810db45fc
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-08T03:24:30Z'
      lastTransitionTime: '2025-02-27T03:25:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-c26e917c5ac25fc1ec1440cec8547834
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-f1e1328de3dd3cffee66f7c47c5f0c7c
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-f1e1328de3dd3cffee66f7c47c5f0c7c
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-c26e917c5ac25fc1ec1440cec8547834
      machineconfiguration.openshift.io/state: Working
    creationTimestamp: '2025-02-27T03:25:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '3183243'
    uid: 125190bc-e374-4a7f-8570-cbff17545e6b
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2025-04-08T03:21:30Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-08T03:24:30Z'
      lastTransitionTime: '2025-02-27T03:25:00Z'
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-c26e917c5ac25fc1ec1440cec8547834
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-c26e917c5ac25fc1ec1440cec8547834
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2025-02-27T03:25:00Z'
    labels:
      kubernetes.io/hostname: worker-2
      node-role.kubernetes.io/worker: ''
    name: worker-2
    resourceVersion: '4892340'
    uid: ffea699b-b5b3-41bf-95e2-dabb137c2be2
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2025-02-27T03:25:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-04-08T03:24:30Z'
      lastTransitionTime: '2025-02-27T03:25:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.30.7
kind: List
