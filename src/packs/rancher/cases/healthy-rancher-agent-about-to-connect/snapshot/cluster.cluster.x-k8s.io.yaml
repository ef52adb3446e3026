apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: quince
    uid: 104625bd-487a-4b57-bf0b-6340c3122ec8
    creationTimestamp: '2026-10-22T10:51:41Z'
    namespace: fleet-default
    finalizers:
    - cluster.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: provisioning.cattle.io/v1
      kind: Cluster
      name: quince
      uid: f16080e6-5cdb-4591-a674-ffa2402fd9bf
      controller: true
      blockOwnerDeletion: true
  spec:
    infrastructureRef:
      apiVersion: rke.cattle.io/v1
      kind: RKECluster
      name: quince
      namespace: fleet-default
    controlPlaneRef:
      apiVersion: rke.cattle.io/v1
      kind: RKEControlPlane
      name: quince
      namespace: fleet-default
  status:
    phase: Provisioned
    infrastructureReady: true
    controlPlaneReady: false
    conditions:
    - type: InfrastructureReady
      status: 'True'
      lastTransitionTime: '2026-10-22T10:53:17Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: Waiting
      message: 'configuring bootstrap node(s) quince-md-0-7fd9c-x4b8n: waiting for cluster agent to connect'
      severity: Info
    - type: ControlPlaneReady
      status: 'False'
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: Waiting
      message: 'configuring bootstrap node(s) quince-md-0-7fd9c-x4b8n: waiting for cluster agent to connect'
      severity: Info
    - type: ControlPlaneInitialized
      status: 'False'
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: WaitingForControlPlaneProviderInitialized
      message: Waiting for control plane provider to indicate the control plane has been initialized
      severity: Info
