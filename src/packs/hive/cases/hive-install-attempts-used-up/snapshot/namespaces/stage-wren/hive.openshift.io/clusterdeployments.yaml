---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-02-05T10:20:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: stage-wren
    namespace: stage-wren
    uid: bf288226-3634-41bd-bc1b-49e23c8f9dc4
  spec:
    baseDomain: ci.corp.example
    clusterName: stage-wren
    installed: true
    platform:
      aws:
        credentialsSecretRef:
          name: stage-wren-aws-creds
        region: us-east-2
  status:
    conditions:
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Cluster is provisioned
      reason: Provisioned
      status: 'True'
      type: Provisioned
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionSucceeded
      status: 'False'
      type: ProvisionFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ProvisionNotStopped
      status: 'False'
      type: ProvisionStopped
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: Running
      status: 'True'
      type: Ready
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ResumingOrRunning
      status: 'False'
      type: Hibernating
    - lastTransitionTime: '2026-02-05T10:20:00Z'
      reason: ClusterReachable
      status: 'False'
      type: Unreachable
    installedTimestamp: '2026-02-05T11:05:00Z'
    powerState: Running
kind: ClusterDeploymentList
