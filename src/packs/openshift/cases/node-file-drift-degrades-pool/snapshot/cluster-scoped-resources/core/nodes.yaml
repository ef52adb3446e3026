---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-worker-b71e
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/worker: ''
    name: wrk-0
    uid: 9afec589-853d-4a02-866d-d3980a973541
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-09ac
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b71e
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-master-b71e
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-09ac
      machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-master-09ac: content mismatch for file "/etc/chrony.conf"'
      machineconfiguration.openshift.io/state: Degraded
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-1
    uid: 4a554824-bb39-414a-9b28-889d4bc5a141
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-09ac
      machineconfiguration.openshift.io/desiredConfig: rendered-master-09ac
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-master-09ac
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-09ac
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-0
    uid: 5fc9ed9d-3788-4bfd-9cc7-1c9ede8f27a0
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-09ac
      machineconfiguration.openshift.io/desiredConfig: rendered-master-09ac
      machineconfiguration.openshift.io/desiredDrain: uncordon-rendered-master-09ac
      machineconfiguration.openshift.io/lastAppliedDrain: uncordon-rendered-master-09ac
      machineconfiguration.openshift.io/reason: ''
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: '2026-02-05T10:20:00Z'
    labels:
      node-role.kubernetes.io/master: ''
    name: cp-2
    uid: 1707eca8-ef7f-4ee5-90d4-1c5e1ea8d11e
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
kind: NodeList
