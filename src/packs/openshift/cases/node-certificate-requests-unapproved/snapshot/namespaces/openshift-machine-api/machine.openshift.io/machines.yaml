---
apiVersion: machine.openshift.io/v1beta1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: coot-worker-f5h2k
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: coot-worker
      uid: 4f0ded5f-68d5-4d0a-8123-a89ce7968a93
    uid: 4072302b-fb0d-4cf8-a62f-28f5e4a23269
  spec:
    lifecycleHooks: {}
    providerID: cloud:///coot-worker-f5h2k
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Terminable
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: InstanceExists
    nodeRef:
      kind: Node
      name: coot-worker-f5h2k
    phase: Running
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:05:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: coot-worker-w9d3m
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: coot-worker
      uid: 4f0ded5f-68d5-4d0a-8123-a89ce7968a93
    uid: 00a74b84-6321-45e7-942e-22b58826c123
  spec:
    lifecycleHooks: {}
    providerID: cloud:///coot-worker-w9d3m
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      status: 'True'
      type: Terminable
    - lastTransitionTime: '2026-03-17T09:05:00Z'
      status: 'True'
      type: InstanceExists
    phase: Provisioned
kind: MachineList
