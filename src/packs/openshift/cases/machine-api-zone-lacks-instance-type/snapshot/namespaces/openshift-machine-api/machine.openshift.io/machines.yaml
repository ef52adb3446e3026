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
    name: kite-worker-1a-x2k9d
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kite-worker-1a
      uid: 16960081-7245-4fc0-b6cf-788a9cdd4aea
    uid: 1f7093bb-43c7-4639-af1b-9ef05909004d
  spec:
    lifecycleHooks: {}
    providerID: cloud:///kite-worker-1a-x2k9d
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
      name: kite-worker-1a-x2k9d
    phase: Running
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:35:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: kite-gpu-1e-44xhz
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kite-gpu-1e
      uid: 32d987c8-fb95-4c5d-a0d3-dd9d49df4c76
    uid: 190492a8-d933-4470-bc02-e4975596a071
  spec:
    lifecycleHooks: {}
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:35:00Z'
      message: Instance has not been created
      reason: InstanceNotCreated
      severity: Warning
      status: 'False'
      type: InstanceExists
    errorMessage: 'error launching instance: Your requested instance type (g5.2xlarge) is not supported in your requested Availability Zone (us-east-1e). Please retry your request by not specifying an Availability Zone or choosing us-east-1a, us-east-1b.'
    errorReason: InvalidConfiguration
    phase: Failed
    providerStatus:
      conditions:
      - lastTransitionTime: '2026-03-17T09:35:00Z'
        message: 'error launching instance: Your requested instance type (g5.2xlarge) is not supported in your requested Availability Zone (us-east-1e). Please retry your request by not specifying an Availability Zone or choosing us-east-1a, us-east-1b.'
        reason: MachineCreationFailed
        status: 'False'
        type: MachineCreation
- apiVersion: machine.openshift.io/v1beta1
  kind: Machine
  metadata:
    creationTimestamp: '2026-03-17T09:35:00Z'
    finalizers:
    - machine.machine.openshift.io
    generation: 1
    name: kite-gpu-1e-wlwg7
    namespace: openshift-machine-api
    ownerReferences:
    - apiVersion: machine.openshift.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: MachineSet
      name: kite-gpu-1e
      uid: 32d987c8-fb95-4c5d-a0d3-dd9d49df4c76
    uid: 3b2c5916-a57b-41f7-9df3-351c48717513
  spec:
    lifecycleHooks: {}
    providerSpec:
      value:
        userDataSecret:
          name: worker-user-data
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:35:00Z'
      message: Instance has not been created
      reason: InstanceNotCreated
      severity: Warning
      status: 'False'
      type: InstanceExists
    errorMessage: 'error launching instance: Your requested instance type (g5.2xlarge) is not supported in your requested Availability Zone (us-east-1e). Please retry your request by not specifying an Availability Zone or choosing us-east-1a, us-east-1b.'
    errorReason: InvalidConfiguration
    phase: Failed
    providerStatus:
      conditions:
      - lastTransitionTime: '2026-03-17T09:35:00Z'
        message: 'error launching instance: Your requested instance type (g5.2xlarge) is not supported in your requested Availability Zone (us-east-1e). Please retry your request by not specifying an Availability Zone or choosing us-east-1a, us-east-1b.'
        reason: MachineCreationFailed
        status: 'False'
        type: MachineCreation
kind: MachineList
