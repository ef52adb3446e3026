apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: pear-md-0-7fd9c-9s2n6
    uid: fc6ba216-dae9-4258-9ea4-828edcaf8cb0
    creationTimestamp: '2026-09-03T21:48:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: pear
      cluster.x-k8s.io/deployment-name: pear-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: pear-md-0-7fd9c
      uid: 9c792f35-47ca-4edb-aa59-451c4022e94c
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: pear
    version: v1.29.2
    bootstrap:
      dataSecretName: pear-md-0-7fd9c-9s2n6
    infrastructureRef:
      apiVersion: rke-machine.cattle.io/v1
      kind: VmwarevsphereMachine
      name: pear-md-0-7fd9c-9s2n6
      namespace: fleet-default
  status:
    phase: Failed
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-03T21:48:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-03T21:51:47Z'
      reason: CreateError
      message: 'failed creating server [fleet-default/pear-md-0-7fd9c-9s2n6] of kind (VmwarevsphereMachine) for machine pear-md-0-7fd9c-9s2n6 in infrastructure provider: CreateError: Running pre-create
        checks...

        Connecting to vSphere for pre-create checks...

        Error with pre-create check: "Post \"https://:443/sdk\": dial tcp :443: connect: connection refused"'
      severity: Error
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-09-03T21:51:47Z'
      reason: CreateError
      message: 'failed creating server [fleet-default/pear-md-0-7fd9c-9s2n6] of kind (VmwarevsphereMachine) for machine pear-md-0-7fd9c-9s2n6 in infrastructure provider: CreateError: Running pre-create
        checks...

        Connecting to vSphere for pre-create checks...

        Error with pre-create check: "Post \"https://:443/sdk\": dial tcp :443: connect: connection refused"'
      severity: Error
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: WaitingForNodeRef
      severity: Info
    failureReason: CreateError
    failureMessage: 'Failure detected from referenced resource rke-machine.cattle.io/v1, Kind=VmwarevsphereMachine with name "pear-md-0-7fd9c-9s2n6": Running pre-create checks...

      Connecting to vSphere for pre-create checks...

      Error with pre-create check: "Post \"https://:443/sdk\": dial tcp :443: connect: connection refused"'
