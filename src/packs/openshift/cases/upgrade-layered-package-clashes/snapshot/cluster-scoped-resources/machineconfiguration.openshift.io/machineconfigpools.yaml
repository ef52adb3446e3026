apiVersion: v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: master
    resourceVersion: '12170862'
    uid: a9094991-499f-4d22-819e-e11750c6745f
  spec:
    configuration:
      name: rendered-master-0ef6886dc7ac1bf990b6176b7fb6a74c
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2021-01-21T13:44:00Z'
      message: 'Node master-0 is reporting: "failed to update OS to quay.io/openshift/okd-content@sha256:46afe17e105b35809531948e3898ca4da4f95c0bf9580297a9e343b42d80d28b : error running rpm-ostree rebase --experimental /run/mco-machine-os-content/os-content-418822907/srv/repo:d6049027413b9b2bc88acf4972add752cba06422ce806ec297242240bf6d09e6: error: Checkout open-vm-tools-11.2.0-1.fc33.x86_64: Hardlinking
        7c/6d586e0c2bfd7306fddd58f62aaf7c4c9405e557a9a88b083d98fac6eb86c2.file to VGAuthService: File exists\n: exit status 1"'
      reason: 1 nodes are reporting degraded status on sync
      status: 'True'
      type: NodeDegraded
    - lastTransitionTime: '2021-01-21T13:44:00Z'
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2021-01-21T13:38:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2021-01-21T13:38:00Z'
      message: All nodes are updating to rendered-master-0ef6886dc7ac1bf990b6176b7fb6a74c
      status: 'True'
      type: Updating
    configuration:
      name: rendered-master-606679cbca56ed69801722aa159fd87c
    degradedMachineCount: 1
    machineCount: 3
    observedGeneration: 1
    readyMachineCount: 0
    unavailableMachineCount: 1
    updatedMachineCount: 0
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: '2020-10-23T16:30:00Z'
    generation: 1
    name: worker
    resourceVersion: '1360549'
    uid: 50549fc0-f4db-4859-b18e-c0766db08d88
  spec:
    configuration:
      name: rendered-worker-80fcabb597a3195e57649b8e59e57210
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ''
    paused: false
  status:
    conditions:
    - lastTransitionTime: '2020-11-01T16:30:00Z'
      status: 'False'
      type: RenderDegraded
    - lastTransitionTime: '2021-01-21T13:44:00Z'
      message: 'Node worker-0 is reporting: "failed to update OS to quay.io/openshift/okd-content@sha256:46afe17e105b35809531948e3898ca4da4f95c0bf9580297a9e343b42d80d28b : error running rpm-ostree rebase --experimental /run/mco-machine-os-content/os-content-418822907/srv/repo:d6049027413b9b2bc88acf4972add752cba06422ce806ec297242240bf6d09e6: error: Checkout open-vm-tools-11.2.0-1.fc33.x86_64: Hardlinking
        7c/6d586e0c2bfd7306fddd58f62aaf7c4c9405e557a9a88b083d98fac6eb86c2.file to VGAuthService: File exists\n: exit status 1"'
      reason: 1 nodes are reporting degraded status on sync
      status: 'True'
      type: NodeDegraded
    - lastTransitionTime: '2021-01-21T13:44:00Z'
      status: 'True'
      type: Degraded
    - lastTransitionTime: '2021-01-21T13:38:00Z'
      status: 'False'
      type: Updated
    - lastTransitionTime: '2021-01-21T13:38:00Z'
      message: All nodes are updating to rendered-worker-80fcabb597a3195e57649b8e59e57210
      status: 'True'
      type: Updating
    configuration:
      name: rendered-worker-4bce1544a26443065cbd4bc335f07b79
    degradedMachineCount: 1
    machineCount: 2
    observedGeneration: 1
    readyMachineCount: 0
    unavailableMachineCount: 1
    updatedMachineCount: 0
kind: List
