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
    name: teal-worker-a
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: teal-worker
      uid: e99b8ff3-49e3-4877-a023-4303d4d4b2d8
    uid: 13744eed-3abd-44c5-9493-14dd5d2f254c
  spec:
    lifecycleHooks: {}
    providerID: cloud:///teal-worker-a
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
      name: teal-worker-a
    phase: Running
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T07:00:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: teal-worker-b
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: teal-worker
      uid: e99b8ff3-49e3-4877-a023-4303d4d4b2d8
    uid: f3f98dc5-9b8e-4743-99b5-f1843cef960c
  spec:
    lifecycleHooks: {}
    providerID: cloud:///teal-worker-b
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2026-03-17T07:01:00Z'
      message: 'could not drain machine: error when waiting for pod "export-7" in namespace "reports" to terminate: global timeout reached: 20s'
      reason: DrainError
      severity: Warning
      status: 'False'
      type: Drained
    nodeRef:
      kind: Node
      name: teal-worker-b
    phase: Deleting
kind: MachineList
