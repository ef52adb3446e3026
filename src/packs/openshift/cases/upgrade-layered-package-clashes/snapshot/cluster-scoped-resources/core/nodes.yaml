apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-606679cbca56ed69801722aa159fd87c
      machineconfiguration.openshift.io/desiredConfig: rendered-master-0ef6886dc7ac1bf990b6176b7fb6a74c
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-master-0ef6886dc7ac1bf990b6176b7fb6a74c
      machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-master-0ef6886dc7ac1bf990b6176b7fb6a74c
      machineconfiguration.openshift.io/reason: 'failed to update OS to quay.io/openshift/okd-content@sha256:46afe17e105b35809531948e3898ca4da4f95c0bf9580297a9e343b42d80d28b : error running rpm-ostree rebase --experimental /run/mco-machine-os-content/os-content-418822907/srv/repo:d6049027413b9b2bc88acf4972add752cba06422ce806ec297242240bf6d09e6: error: Checkout open-vm-tools-11.2.0-1.fc33.x86_64: Hardlinking
        7c/6d586e0c2bfd7306fddd58f62aaf7c4c9405e557a9a88b083d98fac6eb86c2.file to VGAuthService: File exists

        : exit status 1'
      machineconfiguration.openshift.io/state: Degraded
    creationTimestamp: '2020-10-23T16:30:00Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
    name: master-0
    resourceVersion: '13072821'
    uid: bdb42102-ba00-4bde-ae9a-6fa9ac69fa3b
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2021-01-21T13:40:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2021-01-21T16:29:30Z'
      lastTransitionTime: '2020-10-23T16:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.19.2
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-606679cbca56ed69801722aa159fd87c
      machineconfiguration.openshift.io/desiredConfig: rendered-master-606679cbca56ed69801722aa159fd87c
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2020-10-23T16:30:00Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
    name: master-1
    resourceVersion: '404451'
    uid: 30e4d21c-04bb-4876-935b-5808d130f4f9
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2021-01-21T16:29:30Z'
      lastTransitionTime: '2020-10-23T16:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.19.2
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-606679cbca56ed69801722aa159fd87c
      machineconfiguration.openshift.io/desiredConfig: rendered-master-606679cbca56ed69801722aa159fd87c
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2020-10-23T16:30:00Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
    name: master-2
    resourceVersion: '2918964'
    uid: eb5fcbb3-472d-409a-a3bb-f0ea78309407
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2021-01-21T16:29:30Z'
      lastTransitionTime: '2020-10-23T16:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.19.2
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-4bce1544a26443065cbd4bc335f07b79
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-80fcabb597a3195e57649b8e59e57210
      machineconfiguration.openshift.io/desiredDrain: drain-rendered-worker-80fcabb597a3195e57649b8e59e57210
      machineconfiguration.openshift.io/lastAppliedDrain: drain-rendered-worker-80fcabb597a3195e57649b8e59e57210
      machineconfiguration.openshift.io/reason: 'failed to update OS to quay.io/openshift/okd-content@sha256:46afe17e105b35809531948e3898ca4da4f95c0bf9580297a9e343b42d80d28b : error running rpm-ostree rebase --experimental /run/mco-machine-os-content/os-content-418822907/srv/repo:d6049027413b9b2bc88acf4972add752cba06422ce806ec297242240bf6d09e6: error: Checkout open-vm-tools-11.2.0-1.fc33.x86_64: Hardlinking
        7c/6d586e0c2bfd7306fddd58f62aaf7c4c9405e557a9a88b083d98fac6eb86c2.file to VGAuthService: File exists

        : exit status 1'
      machineconfiguration.openshift.io/state: Degraded
    creationTimestamp: '2020-10-23T16:30:00Z'
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ''
    name: worker-0
    resourceVersion: '10475064'
    uid: b492d52f-ead7-42dd-9393-48bfc037e400
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unschedulable
      timeAdded: '2021-01-21T13:40:00Z'
    unschedulable: true
  status:
    conditions:
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2021-01-21T16:29:30Z'
      lastTransitionTime: '2020-10-23T16:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.19.2
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-4bce1544a26443065cbd4bc335f07b79
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-4bce1544a26443065cbd4bc335f07b79
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2020-10-23T16:30:00Z'
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ''
    name: worker-1
    resourceVersion: '7126104'
    uid: cfd55864-4065-4afa-992b-fc33d8ff00b7
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2020-10-23T16:30:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2021-01-21T16:29:30Z'
      lastTransitionTime: '2020-10-23T16:30:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.19.2
kind: List
