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
    name: stilt-worker-c8n4v
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: stilt-worker
      uid: 7303b660-2b9d-49e5-a554-483bb435e7e2
    uid: c7c98b09-f026-456d-bb75-fdfc7b9b6816
  spec:
    lifecycleHooks: {}
    providerID: cloud:///stilt-worker-c8n4v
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
      name: stilt-worker-c8n4v
    phase: Running
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:38:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: stilt-worker-r2j7t
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: stilt-worker
      uid: 7303b660-2b9d-49e5-a554-483bb435e7e2
    uid: d5fbaf26-1683-4200-af38-ed7bf0c55a0b
  spec:
    lifecycleHooks: {}
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:39:00Z'
      message: 'Failed to check if machine exists: Get "https://compute.googleapis.com/compute/v1/projects/stilt/zones/europe-west4-a?alt=json": dial tcp 203.0.113.95:443: i/o timeout'
      reason: ErrorCheckingProvider
      status: Unknown
      type: InstanceExists
kind: MachineList
