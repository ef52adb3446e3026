apiVersion: v1
kind: List
items:
- apiVersion: rke-machine.cattle.io/v1
  kind: VmwarevsphereMachine
  metadata:
    name: pear-md-0-7fd9c-9s2n6
    uid: 426ce84c-5252-4c6c-bec0-1bb25cdbdcfb
    creationTimestamp: '2026-09-03T21:48:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: pear
      cluster.x-k8s.io/deployment-name: pear-md-0
    finalizers:
    - wrangler.cattle.io/machine-provision-remove
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: pear-md-0-7fd9c-9s2n6
      uid: fc6ba216-dae9-4258-9ea4-828edcaf8cb0
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-03T21:51:47Z'
      reason: CreateError
      message: 'failed creating server [fleet-default/pear-md-0-7fd9c-9s2n6] of kind (VmwarevsphereMachine) for machine pear-md-0-7fd9c-9s2n6 in infrastructure provider: CreateError: Running pre-create
        checks...

        Connecting to vSphere for pre-create checks...

        Error with pre-create check: "Post \"https://:443/sdk\": dial tcp :443: connect: connection refused"'
      severity: Error
    failureReason: CreateError
    failureMessage: 'Running pre-create checks...

      Connecting to vSphere for pre-create checks...

      Error with pre-create check: "Post \"https://:443/sdk\": dial tcp :443: connect: connection refused"'
