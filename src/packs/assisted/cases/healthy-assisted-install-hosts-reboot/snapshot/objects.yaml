apiVersion: hive.openshift.io/v1
kind: ClusterDeployment
metadata:
  name: site-14
  namespace: site-14
  uid: 07ec7fba-b2cd-46ca-9db3-fb2b464a8094
  creationTimestamp: '2025-09-04T10:58:00Z'
  finalizers: [hive.openshift.io/deprovision]
spec:
  clusterName: site-14
  baseDomain: clusters.example
  installed: false
  platform:
    agentBareMetal:
      agentSelector: {}
  clusterInstallRef: {group: extensions.hive.openshift.io, version: v1beta1, kind: AgentClusterInstall, name: site-14}
status:
  conditions:
  - {type: RequirementsMet, status: 'True', reason: AllRequirementsMet, message: All pre-provision requirements met, lastTransitionTime: '2025-09-04T10:59:00Z'}
  - {type: AuthenticationFailure, status: 'False', reason: PlatformAuthSuccess, message: Platform credentials passed authentication check, lastTransitionTime: '2025-09-04T10:58:00Z'}
  - {type: Provisioned, status: 'False', reason: Provisioning, message: Cluster provision created, lastTransitionTime: '2025-09-04T11:21:00Z'}
---
apiVersion: extensions.hive.openshift.io/v1beta1
kind: AgentClusterInstall
metadata:
  name: site-14
  namespace: site-14
  uid: 90bcecb9-f50c-4121-beff-efa7a9f10b6f
  creationTimestamp: '2025-09-04T10:58:00Z'
  ownerReferences:
  - {apiVersion: hive.openshift.io/v1, kind: ClusterDeployment, name: site-14, uid: 07ec7fba-b2cd-46ca-9db3-fb2b464a8094}
spec:
  clusterDeploymentRef: {name: site-14}
  imageSetRef: {name: img4.18.22}
  provisionRequirements: {controlPlaneAgents: 3}
status:
  progress: {totalPercentage: 58}
  debugInfo: {state: installing, stateInfo: Installation in progress}
  conditions:
  - {type: SpecSynced, status: 'True', reason: SyncOK, message: SyncOK, lastTransitionTime: '2025-09-04T10:58:00Z'}
  - {type: Validated, status: 'True', reason: ValidationsPassing, message: The cluster's validations are passing, lastTransitionTime: '2025-09-04T11:19:00Z'}
  - {type: RequirementsMet, status: 'True', reason: ClusterAlreadyInstalling, message: The cluster requirements are met, lastTransitionTime: '2025-09-04T11:20:00Z'}
  - {type: Completed, status: 'False', reason: InstallationInProgress, message: 'The installation is in progress: Installation in progress', lastTransitionTime: '2025-09-04T10:58:00Z'}
  - {type: Failed, status: 'False', reason: InstallationNotFailed, message: The installation has not failed, lastTransitionTime: '2025-09-04T10:58:00Z'}
  - {type: Stopped, status: 'False', reason: InstallationNotStopped, message: The installation is waiting to start or in progress, lastTransitionTime: '2025-09-04T10:58:00Z'}
---
apiVersion: agent-install.openshift.io/v1beta1
kind: Agent
metadata: {name: 58a996bb-1b16-4808-8943-6ec1494357e9, namespace: site-14, uid: 3ac87bda-3daa-4a00-b5c4-d05333acc86a, creationTimestamp: '2025-09-04T11:12:00Z'}
spec:
  approved: true
  role: master
  hostname: cp-0
  clusterDeploymentName: {name: site-14, namespace: site-14}
status:
  bootstrap: true
  progress: {currentStage: Waiting for control plane, stageStartTime: '2025-09-04T11:31:00Z'}
  debugInfo: {state: installing-in-progress, stateInfo: Waiting for control plane}
  conditions:
  - {type: Connected, status: 'True', reason: AgentIsConnected, message: The agent's connection to the installation service is unimpaired, lastTransitionTime: '2025-09-04T11:12:00Z'}
  - {type: Validated, status: 'True', reason: ValidationsPassing, message: The agent's validations are passing, lastTransitionTime: '2025-09-04T11:19:00Z'}
  - {type: Installed, status: 'False', reason: InstallationInProgress, message: 'The installation is in progress: Waiting for control plane', lastTransitionTime: '2025-09-04T11:12:00Z'}
---
apiVersion: agent-install.openshift.io/v1beta1
kind: Agent
metadata: {name: eeed9dac-b905-4ea5-a19c-429e1138b4ff, namespace: site-14, uid: ac3a1322-0333-4efe-8d0e-380af409344b, creationTimestamp: '2025-09-04T11:12:00Z'}
spec:
  approved: true
  role: master
  hostname: cp-1
  clusterDeploymentName: {name: site-14, namespace: site-14}
status:
  bootstrap: false
  progress: {currentStage: Rebooting, stageStartTime: '2025-09-04T11:40:00Z'}
  debugInfo: {state: installing-in-progress, stateInfo: Rebooting}
  conditions:
  - {type: Connected, status: 'True', reason: AgentIsConnected, message: The agent's connection to the installation service is unimpaired, lastTransitionTime: '2025-09-04T11:12:00Z'}
  - {type: Validated, status: 'True', reason: ValidationsPassing, message: The agent's validations are passing, lastTransitionTime: '2025-09-04T11:19:00Z'}
  - {type: Installed, status: 'False', reason: InstallationInProgress, message: 'The installation is in progress: Rebooting', lastTransitionTime: '2025-09-04T11:12:00Z'}
---
apiVersion: agent-install.openshift.io/v1beta1
kind: Agent
metadata: {name: a809087e-9652-430b-93ae-f0b351d23ab5, namespace: site-14, uid: b337dd65-cf29-4a31-b94c-707218f78a7d, creationTimestamp: '2025-09-04T11:12:00Z'}
spec:
  approved: true
  role: master
  hostname: cp-2
  clusterDeploymentName: {name: site-14, namespace: site-14}
status:
  bootstrap: false
  progress: {currentStage: Configuring, stageStartTime: '2025-09-04T11:45:00Z'}
  debugInfo: {state: installing-in-progress, stateInfo: Configuring}
  conditions:
  - {type: Connected, status: 'True', reason: AgentIsConnected, message: The agent's connection to the installation service is unimpaired, lastTransitionTime: '2025-09-04T11:12:00Z'}
  - {type: Validated, status: 'True', reason: ValidationsPassing, message: The agent's validations are passing, lastTransitionTime: '2025-09-04T11:19:00Z'}
  - {type: Installed, status: 'False', reason: InstallationInProgress, message: 'The installation is in progress: Configuring', lastTransitionTime: '2025-09-04T11:12:00Z'}
