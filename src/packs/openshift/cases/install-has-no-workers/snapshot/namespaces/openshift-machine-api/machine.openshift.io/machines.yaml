---
apiVersion: machine.openshift.io/v1beta1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: rook-worker-0-vj8j2
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: rook-worker-0
      uid: 1d78e8b9-3acc-49eb-acf0-1fc0362c5bea
    uid: 5b155950-1bda-4664-9837-3b42282ba12e
  spec:
    lifecycleHooks: {}
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:12:00Z'
      message: Instance has not been created
      reason: InstanceNotCreated
      severity: Warning
      status: 'False'
      type: InstanceExists
    phase: Provisioning
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:12:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: rook-worker-0-lh684
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: rook-worker-0
      uid: 1d78e8b9-3acc-49eb-acf0-1fc0362c5bea
    uid: 7206b35f-3d21-408c-8422-5155f1a4327e
  spec:
    lifecycleHooks: {}
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:12:00Z'
      message: Instance has not been created
      reason: InstanceNotCreated
      severity: Warning
      status: 'False'
      type: InstanceExists
    phase: Provisioning
kind: MachineList
