apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: quince-md-0-7fd9c-x4b8n
    uid: 2ce3bba8-f510-4f38-8a17-1b8176f1f36d
    creationTimestamp: '2026-10-22T10:52:11Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: quince
      cluster.x-k8s.io/deployment-name: quince-md-0
    finalizers:
    - machine.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: MachineSet
      name: quince-md-0-7fd9c
      uid: bdf107fb-accf-41e2-8f1c-d0fa4a9e15b7
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: quince
    version: v1.29.2
    bootstrap:
      dataSecretName: quince-md-0-7fd9c-x4b8n
    infrastructureRef:
      apiVersion: rke-machine.cattle.io/v1
      kind: HarvesterMachine
      name: quince-md-0-7fd9c-x4b8n
      namespace: fleet-default
    providerID: harvester:///506d4ab85ca523c5f
  status:
    phase: Provisioned
    bootstrapReady: true
    infrastructureReady: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-22T10:52:56Z'
    - type: BootstrapReady
      status: 'True'
      lastTransitionTime: '2026-10-22T10:52:11Z'
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-10-22T10:52:56Z'
    - type: NodeHealthy
      status: 'False'
      lastTransitionTime: '2026-10-22T10:52:56Z'
      reason: NodeProvisioning
      severity: Warning
    - type: PlanApplied
      status: 'True'
      lastTransitionTime: '2026-10-22T10:57:41Z'
    - type: Reconciled
      status: Unknown
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: Waiting
      message: waiting for cluster agent to connect
