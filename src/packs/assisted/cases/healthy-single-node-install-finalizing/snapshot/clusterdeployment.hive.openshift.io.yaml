apiVersion: v1
kind: List
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    name: site2
    uid: a7496646-ab1c-4b88-8a94-983c3c81953b
    creationTimestamp: '2026-10-27T06:25:41Z'
    namespace: site2
    finalizers:
    - hive.openshift.io/deprovision
  spec:
    clusterName: site2
    baseDomain: example.com
    installed: false
    platform:
      agentBareMetal:
        agentSelector: {}
    clusterInstallRef:
      group: extensions.hive.openshift.io
      version: v1beta1
      kind: AgentClusterInstall
      name: site2
  status:
    conditions:
    - type: Provisioned
      status: 'False'
      lastTransitionTime: '2026-10-27T06:46:41Z'
      reason: Provisioning
      message: Cluster provision created
    - type: ProvisionStopped
      status: 'False'
      lastTransitionTime: '2026-10-27T06:46:41Z'
      reason: InstallationNotStopped
