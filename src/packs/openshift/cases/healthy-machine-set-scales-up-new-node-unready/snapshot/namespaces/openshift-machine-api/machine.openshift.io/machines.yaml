apiVersion: v1
items:
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    labels:
      machine.openshift.io/cluster-api-machineset: heron-x4k2p-worker-b
    name: heron-x4k2p-worker-b-sw7rg
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: heron-x4k2p-worker-b
      uid: 5612c4da-ec4c-464d-9e91-ab2c25b0bdad
    resourceVersion: '2205380'
    uid: b253d036-75bc-44be-8fae-d0f2dc42028d
  spec:
    providerID: aws:///us-east-2b/i-044629f28f7bf972e
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:18Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2025-04-03T12:03:18Z'
      status: 'True'
      type: InstanceExists
    - lastTransitionTime: '2025-04-03T12:03:18Z'
      status: 'True'
      type: Terminable
    nodeRef:
      kind: Node
      name: worker-0
    phase: Running
    providerStatus:
      instanceState: running
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-04-03T12:03:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    labels:
      machine.openshift.io/cluster-api-machineset: heron-x4k2p-worker-b
    name: heron-x4k2p-worker-b-vrcfx
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: heron-x4k2p-worker-b
      uid: 5612c4da-ec4c-464d-9e91-ab2c25b0bdad
    resourceVersion: '5016954'
    uid: a3103117-1710-4b88-801a-2707f9f3b9a3
  spec:
    providerID: aws:///us-east-2b/i-061946da5ea176866
  status:
    conditions:
    - lastTransitionTime: '2025-04-03T12:03:18Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2025-04-03T12:03:18Z'
      status: 'True'
      type: InstanceExists
    - lastTransitionTime: '2025-04-03T12:03:18Z'
      status: 'True'
      type: Terminable
    nodeRef:
      kind: Node
      name: worker-1
    phase: Running
    providerStatus:
      instanceState: running
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-05-13T11:57:30Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    labels:
      machine.openshift.io/cluster-api-machineset: heron-x4k2p-worker-b
    name: heron-x4k2p-worker-b-7g644
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: heron-x4k2p-worker-b
      uid: 5612c4da-ec4c-464d-9e91-ab2c25b0bdad
    resourceVersion: '7760844'
    uid: 63991e20-e344-4c3e-91ff-9e9f55da7fb4
  spec:
    providerID: aws:///us-east-2b/i-08455ef3030a6d34b
  status:
    conditions:
    - lastTransitionTime: '2025-05-13T11:57:48Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2025-05-13T11:57:48Z'
      status: 'True'
      type: InstanceExists
    - lastTransitionTime: '2025-05-13T11:57:48Z'
      status: 'True'
      type: Terminable
    nodeRef:
      kind: Node
      name: worker-2
    phase: Running
    providerStatus:
      instanceState: running
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2025-05-13T11:57:30Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    labels:
      machine.openshift.io/cluster-api-machineset: heron-x4k2p-worker-b
    name: heron-x4k2p-worker-b-6qjwx
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: heron-x4k2p-worker-b
      uid: 5612c4da-ec4c-464d-9e91-ab2c25b0bdad
    resourceVersion: '11183553'
    uid: 8c2a9f3f-b3e1-4055-b5fb-61d0ab50a95d
  spec:
    providerID: aws:///us-east-2b/i-09e428d47b443e923
  status:
    conditions:
    - lastTransitionTime: '2025-05-13T11:57:48Z'
      status: 'True'
      type: Drainable
    - lastTransitionTime: '2025-05-13T11:57:48Z'
      status: 'True'
      type: InstanceExists
    - lastTransitionTime: '2025-05-13T11:57:48Z'
      status: 'True'
      type: Terminable
    phase: Provisioned
    providerStatus:
      instanceState: running
kind: List
