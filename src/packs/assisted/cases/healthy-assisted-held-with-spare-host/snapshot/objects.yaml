apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: site
  namespace: site
  uid: clusterdeployment-site
  creationTimestamp: '2026-05-10T12:00:00Z'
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
    lastTransitionTime: '2026-05-10T12:00:00Z'
---
apiVersion: extensions.hive.openshift.io/v1beta1
kind: AgentClusterInstall
metadata:
  name: site
  namespace: site
  uid: agentclusterinstall-site
  creationTimestamp: '2026-05-10T12:00:00Z'
  ownerReferences:
  - apiVersion: hive.openshift.io/v1
    kind: ClusterDeployment
    name: site
    uid: clusterdeployment-site
    controller: true
spec:
  clusterDeploymentRef:
    name: site
  holdInstallation: true
status:
  conditions:
  - type: RequirementsMet
    status: 'True'
    lastTransitionTime: '2026-05-10T13:40:00Z'
    reason: ClusterIsReady
  - type: Completed
    status: 'False'
    lastTransitionTime: '2026-05-10T12:00:00Z'
    reason: InstallationOnHold
  - type: Failed
    status: 'False'
    lastTransitionTime: '2026-05-10T12:00:00Z'
---
apiVersion: agent-install.openshift.io/v1beta1
kind: Agent
metadata:
  name: 0b1c2d3e
  namespace: site
  uid: agent-0b1c2d3e
  creationTimestamp: '2026-05-10T12:00:00Z'
spec:
  approved: false
status:
  conditions:
  - type: Installed
    status: 'False'
    lastTransitionTime: '2026-05-10T12:00:00Z'
    reason: InstallationNotStarted
  - type: RequirementsMet
    status: 'False'
    lastTransitionTime: '2026-05-10T12:00:00Z'
    reason: AgentIsNotApproved
    message: The agent is not approved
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
