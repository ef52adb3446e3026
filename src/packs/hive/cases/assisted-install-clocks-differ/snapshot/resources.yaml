apiVersion: v1
items:
- apiVersion: extensions.hive.openshift.io/v1beta1
  kind: AgentClusterInstall
  metadata:
    creationTimestamp: '2026-04-21T11:10:00Z'
    generation: 1
    name: sno
    namespace: sno
    uid: b30d9d9f-83a5-51f8-b1f4-15a97030d67a
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: SyncOK
      status: 'True'
      type: SpecSynced
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: 'The cluster''s validations are failing: Hosts'' clocks are not synchronized'
      reason: ValidationsFailing
      status: 'False'
      type: Validated
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: The cluster is not ready to begin the installation
      reason: ClusterNotReady
      status: 'False'
      type: RequirementsMet
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: InstallationNotStarted
      status: 'False'
      type: Completed
    - lastTransitionTime: '2026-04-21T11:10:00Z'
      reason: InstallationNotFailed
      status: 'False'
      type: Failed
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-04-21T11:10:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: sno
    namespace: sno
    uid: ea6fe860-1ab6-5ec8-91d2-8a55f381dc3e
  spec:
    clusterInstallRef:
      group: extensions.hive.openshift.io
      kind: AgentClusterInstall
      name: sno
      version: v1beta1
    clusterName: sno
    installed: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: The cluster is not ready to begin the installation
      reason: ClusterNotReady
      status: 'False'
      type: ClusterInstallRequirementsMet
kind: List
