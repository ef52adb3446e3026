apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: tern
  namespace: tern
  uid: clusterdeployment-tern
  creationTimestamp: '2026-05-12T11:00:00Z'
spec:
  installed: false
status:
  conditions:
  - type: AWSPrivateLinkFailed
    status: 'True'
    reason: VPCEndpointReconcileFailed
    message: 'error creating VPC Endpoint: VpcEndpointLimitExceeded: The maximum number of VPC endpoints has been reached.'
    lastTransitionTime: '2026-05-12T11:00:00Z'
  - type: Provisioned
    status: 'False'
    reason: Provisioning
    lastTransitionTime: '2026-05-12T11:00:00Z'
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
