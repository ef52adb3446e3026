apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: site
  namespace: site
  uid: clusterdeployment-site
  creationTimestamp: '2026-05-12T10:00:00Z'
spec:
  clusterInstallRef:
    group: extensions.hive.openshift.io
    version: v1beta1
    kind: AgentClusterInstall
    name: site
status:
  conditions:
  - type: Provisioned
    status: 'False'
    lastTransitionTime: '2026-05-12T10:00:00Z'
---
apiVersion: extensions.hive.openshift.io/v1beta1
kind: AgentClusterInstall
metadata:
  name: site
  namespace: site
  uid: agentclusterinstall-site
  creationTimestamp: '2026-05-12T10:00:00Z'
  ownerReferences:
  - apiVersion: hive.openshift.io/v1
    kind: ClusterDeployment
    name: site
    uid: clusterdeployment-site
    controller: true
spec:
  clusterDeploymentRef:
    name: site
  holdInstallation: false
status:
  conditions:
  - type: RequirementsMet
    status: 'False'
    lastTransitionTime: '2026-05-12T10:00:00Z'
    reason: InsufficientAgents
    message: The cluster currently requires 3 agents but only 2 have registered
  - type: Completed
    status: 'False'
    lastTransitionTime: '2026-05-12T10:00:00Z'
    reason: InstallationNotStarted
  - type: Failed
    status: 'False'
    lastTransitionTime: '2026-05-12T10:00:00Z'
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
