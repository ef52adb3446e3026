apiVersion: v1
kind: List
items:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    name: quince
    uid: f16080e6-5cdb-4591-a674-ffa2402fd9bf
    creationTimestamp: '2026-10-22T10:51:41Z'
    namespace: fleet-default
    finalizers:
    - wrangler.cattle.io/provisioning-cluster-remove
  spec:
    kubernetesVersion: v1.30.8+rke2r1
    rkeConfig: {}
  status:
    clusterName: c-m-4f67642c
    ready: false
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
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-10-22T10:51:41Z'
    - type: Updated
      status: Unknown
      lastTransitionTime: '2026-10-22T10:58:11Z'
      reason: Waiting
      message: 'configuring bootstrap node(s) quince-md-0-7fd9c-x4b8n: waiting for cluster agent to connect'
