---
apiVersion: kubevirt.io/v1
items:
- apiVersion: kubevirt.io/v1
  kind: VirtualMachine
  metadata:
    creationTimestamp: '2026-03-17T09:02:00Z'
    generation: 1
    labels:
      capk.cluster.x-k8s.io/kubevirt-machine-name: vole-a-jzlj9-lnq9g
      cluster.x-k8s.io/cluster-name: vole-82kpd
    name: vole-a-jzlj9-lnq9g
    namespace: clusters-vole
    uid: 272857ad-b965-4d1c-a4cf-aa81ac1ada51
  spec:
    runStrategy: Always
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:02:00Z'
      message: VMI does not exist
      reason: VMINotExists
      status: 'False'
      type: Ready
    printableStatus: Provisioning
kind: VirtualMachineList
