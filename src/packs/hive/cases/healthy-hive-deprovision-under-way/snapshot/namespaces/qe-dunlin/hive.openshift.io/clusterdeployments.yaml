---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-14T10:20:00Z'
    deletionGracePeriodSeconds: 0
    deletionTimestamp: '2026-03-17T10:14:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: qe-dunlin
    namespace: qe-dunlin
    uid: 062d6fb7-523d-4d9d-8acf-b91e42cbb28d
  spec:
    baseDomain: ci.corp.example
    clusterName: qe-dunlin
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: qe-dunlin-aws-creds
        region: us-east-2
  status:
    conditions:
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      reason: ProvisionNotStopped
      status: 'False'
      type: ProvisionStopped
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      reason: Running
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-03-14T10:20:00Z'
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastTransitionTime: '2026-03-17T10:14:00Z'
      message: Cluster is deprovisioning
      reason: Deprovisioning
      status: 'False'
      type: Provisioned
    - lastTransitionTime: '2026-03-17T10:16:00Z'
      message: 'dial tcp 198.51.100.7:6443: i/o timeout'
      reason: ErrorConnectingToCluster
      status: 'True'
      type: Unreachable
    installedTimestamp: '2026-03-14T11:05:00Z'
    powerState: Running
kind: ClusterDeploymentList
