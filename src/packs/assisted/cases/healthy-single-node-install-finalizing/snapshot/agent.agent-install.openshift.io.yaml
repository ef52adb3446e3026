apiVersion: v1
kind: List
items:
- apiVersion: agent-install.openshift.io/v1beta1
  kind: Agent
  metadata:
    name: ca978112-ca1b-bdca-fac2-31b39a23dc4d
    uid: 2aac9b8a-72c6-4c28-9891-e0b39705b193
    creationTimestamp: '2026-10-27T06:41:41Z'
    namespace: site2
  spec:
    approved: true
    clusterDeploymentName:
      name: site2
      namespace: site2
  status:
    progress:
      currentStage: Done
      stageStartTime: '2026-10-27T07:20:41Z'
    conditions:
    - type: Connected
      status: 'True'
      lastTransitionTime: '2026-10-27T06:41:41Z'
      reason: AgentIsConnected
    - type: RequirementsMet
      status: 'True'
      lastTransitionTime: '2026-10-27T06:45:41Z'
      reason: AgentInstallationStopped
      message: The agent installation stopped
    - type: Installed
      status: 'True'
      lastTransitionTime: '2026-10-27T07:20:41Z'
      reason: InstallationCompleted
      message: 'The installation has completed: Done'
