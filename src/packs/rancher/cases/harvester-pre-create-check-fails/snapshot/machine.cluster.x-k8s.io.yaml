apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: plum-md-0-7fd9c-9s2n6
    uid: aa6640ab-dce1-4865-99df-d9c815f40247
    creationTimestamp: '2026-09-02T16:41:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: plum
      cluster.x-k8s.io/deployment-name: plum-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: plum-md-0-7fd9c
      uid: 34c9f40f-9b74-4b40-98ce-f97e3ffd7df8
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: plum
    version: v1.29.2
    bootstrap:
      dataSecretName: plum-md-0-7fd9c-9s2n6
    infrastructureRef:
      apiVersion: rke-machine.cattle.io/v1
      kind: HarvesterMachine
      name: plum-md-0-7fd9c-9s2n6
      namespace: fleet-default
  status:
    phase: Failed
    bootstrapReady: true
    infrastructureReady: false
    conditions:
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-09-02T16:41:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-02T16:44:47Z'
      reason: CreateError
      message: 'failed creating server [fleet-default/plum-md-0-7fd9c-9s2n6] of kind (HarvesterMachine) for machine plum-md-0-7fd9c-9s2n6 in infrastructure provider: CreateError: Running pre-create checks...

        Error with pre-create check: "the server could not find the requested resource (get settings.harvesterhci.io server-version)"'
      severity: Error
    - type: InfrastructureReady
      status: 'False'
      lastTransitionTime: '2026-09-02T16:44:47Z'
      reason: CreateError
      message: 'failed creating server [fleet-default/plum-md-0-7fd9c-9s2n6] of kind (HarvesterMachine) for machine plum-md-0-7fd9c-9s2n6 in infrastructure provider: CreateError: Running pre-create checks...

        Error with pre-create check: "the server could not find the requested resource (get settings.harvesterhci.io server-version)"'
      severity: Error
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: WaitingForNodeRef
      severity: Info
    failureReason: CreateError
    failureMessage: 'Failure detected from referenced resource rke-machine.cattle.io/v1, Kind=HarvesterMachine with name "plum-md-0-7fd9c-9s2n6": Running pre-create checks...

      Error with pre-create check: "the server could not find the requested resource (get settings.harvesterhci.io server-version)"'
