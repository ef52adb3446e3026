apiVersion: v1
kind: List
items:
- apiVersion: rke.cattle.io/v1
  kind: RKEControlPlane
  metadata:
    name: quince
    uid: 550ede01-98f1-4377-80d1-b9e4345abc28
    creationTimestamp: '2026-10-22T10:51:41Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: quince
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: quince
      uid: 104625bd-487a-4b57-bf0b-6340c3122ec8
      controller: true
      blockOwnerDeletion: true
  spec:
    clusterName: quince
    kubernetesVersion: v1.30.8+rke2r1
  status:
    ready: false
    initialized: false
    conditions:
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: Waiting
      message: 'configuring bootstrap node(s) quince-md-0-7fd9c-x4b8n: waiting for cluster agent to connect'
    - type: Provisioned
      status: Unknown
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: Waiting
      message: 'configuring bootstrap node(s) quince-md-0-7fd9c-x4b8n: waiting for cluster agent to connect'
    - type: Reconciled
      status: Unknown
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: Waiting
      message: 'configuring bootstrap node(s) quince-md-0-7fd9c-x4b8n: waiting for cluster agent to connect'
