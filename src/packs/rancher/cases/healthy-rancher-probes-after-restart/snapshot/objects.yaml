apiVersion: provisioning.cattle.io/v1
kind: Cluster
metadata:
  name: edge
  namespace: fleet-default
  uid: cluster-edge
  creationTimestamp: '2026-04-28T16:40:00Z'
spec:
  rkeConfig: {}
status:
  conditions:
  - type: Ready
    status: 'True'
    lastUpdateTime: '2026-05-12T13:48:00Z'
  - type: Updated
    status: Unknown
    lastUpdateTime: '2026-05-12T13:48:00Z'
    reason: Waiting
    message: 'configuring bootstrap node(s) custom-1a2b: waiting for probes: calico'
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Cluster
metadata:
  name: edge
  namespace: fleet-default
  uid: cluster-edge
  creationTimestamp: '2026-04-28T16:40:00Z'
  ownerReferences:
  - apiVersion: provisioning.cattle.io/v1
    kind: Cluster
    name: edge
    uid: cluster-edge
    controller: true
spec:
  controlPlaneRef:
    apiVersion: rke.cattle.io/v1
    kind: RKEControlPlane
    name: edge
status:
  phase: Provisioned
  infrastructureReady: true
  controlPlaneReady: true
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
---
apiVersion: rke.cattle.io/v1
kind: RKEControlPlane
metadata:
  name: edge
  namespace: fleet-default
  uid: rkecontrolplane-edge
  creationTimestamp: '2026-04-28T16:40:00Z'
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    name: edge
    uid: cluster-edge
    controller: true
spec:
  clusterName: edge
status:
  conditions:
  - type: Reconciled
    status: Unknown
    lastUpdateTime: '2026-05-12T13:48:00Z'
    reason: Waiting
    message: 'configuring bootstrap node(s) custom-1a2b: waiting for probes: calico'
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: Machine
metadata:
  name: custom-1a2b
  namespace: fleet-default
  uid: machine-custom-1a2b
  creationTimestamp: '2026-04-28T16:40:00Z'
  ownerReferences:
  - apiVersion: cluster.x-k8s.io/v1beta1
    kind: Cluster
    name: edge
    uid: cluster-edge
    controller: true
spec:
  clusterName: edge
  providerID: rke2://n1
status:
  phase: Running
  nodeRef:
    name: n1
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-28T16:40:00Z'
  - type: Reconciled
    status: Unknown
    lastTransitionTime: '2026-05-12T13:48:00Z'
    reason: Waiting
    message: 'waiting for probes: calico'
---
apiVersion: v1
kind: Event
metadata:
  name: backup.1
  namespace: default
  uid: event-backup.1
  creationTimestamp: '2026-05-12T14:00:00Z'
type: Normal
reason: SawCompletedJob
message: 'Saw completed job: backup-1'
lastTimestamp: '2026-05-12T14:00:00Z'
involvedObject:
  apiVersion: batch/v1
  kind: CronJob
  namespace: default
  name: backup
