apiVersion: v1
kind: List
items:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    name: pear
    uid: 682ab402-5cd6-43ff-b38d-3737a32cf145
    creationTimestamp: '2026-09-03T21:47:41Z'
    namespace: fleet-default
    finalizers:
    - wrangler.cattle.io/provisioning-cluster-remove
  spec:
    kubernetesVersion: v1.30.8+rke2r1
    rkeConfig: {}
  status:
    clusterName: c-m-97cfbe87
    ready: false
    conditions:
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Provisioned
      status: Unknown
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-09-03T21:47:41Z'
    - type: Updated
      status: Unknown
      lastTransitionTime: '2026-09-03T21:48:41Z'
      reason: Waiting
      message: waiting for viable init node
