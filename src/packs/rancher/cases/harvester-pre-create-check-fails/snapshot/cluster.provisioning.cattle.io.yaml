apiVersion: v1
kind: List
items:
- apiVersion: provisioning.cattle.io/v1
  kind: Cluster
  metadata:
    name: plum
    uid: aa348d30-c97d-4905-80e3-4c63f69946bf
    creationTimestamp: '2026-09-02T16:40:41Z'
    namespace: fleet-default
    finalizers:
    - wrangler.cattle.io/provisioning-cluster-remove
  spec:
    kubernetesVersion: v1.30.8+rke2r1
    rkeConfig: {}
  status:
    clusterName: c-m-04672556
    ready: false
    conditions:
    - type: Ready
      status: Unknown
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Provisioned
      status: Unknown
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
    - type: Created
      status: 'True'
      lastTransitionTime: '2026-09-02T16:40:41Z'
    - type: Updated
      status: Unknown
      lastTransitionTime: '2026-09-02T16:41:41Z'
      reason: Waiting
      message: waiting for viable init node
