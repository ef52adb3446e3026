apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: master-0
    uid: f1d35023-48e4-4ed9-acf1-3247c8d05297
    creationTimestamp: '2026-11-16T21:36:41Z'
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletNotReady
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your
        network provider started?'
- apiVersion: v1
  kind: Node
  metadata:
    name: master-1
    uid: 5f9e4517-dbcf-4862-a752-7ad52d463e29
    creationTimestamp: '2026-11-16T21:36:41Z'
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletNotReady
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your
        network provider started?'
- apiVersion: v1
  kind: Node
  metadata:
    name: master-2
    uid: ba216531-30bc-4717-83b6-1231ffa74aaa
    creationTimestamp: '2026-11-16T21:36:41Z'
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ''
  spec: {}
  status:
    conditions:
    - type: MemoryPressure
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletHasSufficientMemory
    - type: DiskPressure
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletHasNoDiskPressure
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-11-16T21:36:41Z'
      reason: KubeletNotReady
      message: 'container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: No CNI configuration file in /etc/kubernetes/cni/net.d/. Has your
        network provider started?'
