apiVersion: v1
kind: List
items:
- apiVersion: rke-machine.cattle.io/v1
  kind: HarvesterMachine
  metadata:
    name: plum-md-0-7fd9c-9s2n6
    uid: 79124238-00fe-41c5-b9b7-2ef927f05b65
    creationTimestamp: '2026-09-02T16:41:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: plum
      cluster.x-k8s.io/deployment-name: plum-md-0
    finalizers:
    - wrangler.cattle.io/machine-provision-remove
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: plum-md-0-7fd9c-9s2n6
      uid: aa6640ab-dce1-4865-99df-d9c815f40247
      controller: true
      blockOwnerDeletion: true
  spec: {}
  status:
    ready: false
    conditions:
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-02T16:44:47Z'
      reason: CreateError
      message: 'failed creating server [fleet-default/plum-md-0-7fd9c-9s2n6] of kind (HarvesterMachine) for machine plum-md-0-7fd9c-9s2n6 in infrastructure provider: CreateError: Running pre-create checks...

        Error with pre-create check: "the server could not find the requested resource (get settings.harvesterhci.io server-version)"'
      severity: Error
    failureReason: CreateError
    failureMessage: 'Running pre-create checks...

      Error with pre-create check: "the server could not find the requested resource (get settings.harvesterhci.io server-version)"'
