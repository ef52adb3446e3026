apiVersion: v1
kind: List
items:
- apiVersion: extensions.hive.openshift.io/v1beta1
  kind: AgentClusterInstall
  metadata:
    name: site7
    uid: 8e4437c7-f4d5-445e-8c8e-3259f30c637e
    creationTimestamp: '2026-09-08T18:07:41Z'
    namespace: site7
    finalizers:
    - agentclusterinstall.agent-install.openshift.io/ai-deprovision
  spec:
    clusterDeploymentRef:
      name: site7
    imageSetRef:
      name: ocp-4.17
    provisionRequirements:
      controlPlaneAgents: 1
  status:
    conditions:
    - type: SpecSynced
      status: 'False'
      lastTransitionTime: '2026-09-08T18:07:41Z'
      reason: InputError
      message: 'The Spec could not be synced due to an input error: ClusterDeployment with name site7 in namespace site7 not found. Ensure that the CRD is already applied.'
    - type: Validated
      status: Unknown
      lastTransitionTime: '2026-09-08T18:07:41Z'
      reason: NotAvailable
      message: Information not available
    - type: RequirementsMet
      status: Unknown
      lastTransitionTime: '2026-09-08T18:07:41Z'
      reason: NotAvailable
      message: Information not available
    - type: Completed
      status: Unknown
      lastTransitionTime: '2026-09-08T18:07:41Z'
      reason: NotAvailable
      message: Information not available
    - type: Failed
      status: Unknown
      lastTransitionTime: '2026-09-08T18:07:41Z'
      reason: NotAvailable
      message: Information not available
    - type: Stopped
      status: Unknown
      lastTransitionTime: '2026-09-08T18:07:41Z'
      reason: NotAvailable
      message: Information not available
