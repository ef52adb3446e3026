apiVersion: v1
kind: List
items:
- apiVersion: extensions.hive.openshift.io/v1beta1
  kind: AgentClusterInstall
  metadata:
    name: site2
    uid: 1b7ed58f-07b8-422e-8907-f5aefe80d812
    creationTimestamp: '2026-10-27T06:25:41Z'
    namespace: site2
    finalizers:
    - agentclusterinstall.agent-install.openshift.io/ai-deprovision
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      kind: ClusterDeployment
      name: site2
      uid: a7496646-ab1c-4b88-8a94-983c3c81953b
  spec:
    clusterDeploymentRef:
      name: site2
    imageSetRef:
      name: ocp-4.17
    provisionRequirements:
      controlPlaneAgents: 1
  status:
    debugInfo:
      state: finalizing
      stateInfo: Finalizing cluster installation
    progress:
      totalPercentage: 89
    conditions:
    - type: SpecSynced
      status: 'True'
      lastTransitionTime: '2026-10-27T06:25:41Z'
      reason: SyncOK
    - type: Validated
      status: 'True'
      lastTransitionTime: '2026-10-27T06:45:41Z'
      reason: ValidationsPassing
    - type: RequirementsMet
      status: 'True'
      lastTransitionTime: '2026-10-27T06:45:41Z'
      reason: ClusterAlreadyInstalling
      message: The cluster requirements are met
    - type: Completed
      status: 'False'
      lastTransitionTime: '2026-10-27T06:45:41Z'
      reason: InstallationInProgress
      message: 'The installation is in progress: Finalizing cluster installation'
    - type: Failed
      status: 'False'
      lastTransitionTime: '2026-10-27T06:25:41Z'
      reason: InstallationNotFailed
      message: The installation has not failed
    - type: Stopped
      status: 'False'
      lastTransitionTime: '2026-10-27T06:25:41Z'
      reason: InstallationNotStopped
      message: The installation is waiting to start or in progress
