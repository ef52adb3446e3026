apiVersion: v1
kind: List
items:
- apiVersion: rke-machine.cattle.io/v1
  kind: HarvesterMachine
  metadata:
    name: quince-md-0-7fd9c-x4b8n
    uid: 3505712a-c9c2-46bb-bf71-f17bb756f445
    creationTimestamp: '2026-10-22T10:52:11Z'
    namespace: fleet-default
    labels:
      cluster.x-k8s.io/cluster-name: quince
      cluster.x-k8s.io/deployment-name: quince-md-0
    finalizers:
    - wrangler.cattle.io/machine-provision-remove
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Machine
      name: quince-md-0-7fd9c-x4b8n
      uid: 2ce3bba8-f510-4f38-8a17-1b8176f1f36d
      controller: true
      blockOwnerDeletion: true
  spec:
    providerID: harvester:///506d4ab85ca523c5f
  status:
    ready: true
    conditions:
    - type: Ready
      status: 'True'
      lastTransitionTime: '2026-10-22T10:52:56Z'
