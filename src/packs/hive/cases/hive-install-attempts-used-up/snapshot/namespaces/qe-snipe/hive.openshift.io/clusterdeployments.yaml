---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-17T08:00:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: qe-snipe
    namespace: qe-snipe
    uid: b24b778a-a49e-45b8-b5d4-812efabd6a6e
  spec:
    baseDomain: ci.corp.example
    clusterName: qe-snipe
    installAttemptsLimit: 1
    installed: false
    platform:
      aws:
        credentialsSecretRef:
          name: qe-snipe-aws-creds
        region: us-east-2
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: Ready
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: Hibernating
    - lastTransitionTime: '2026-03-17T08:00:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: Unreachable
    - lastTransitionTime: '2026-03-17T08:10:00Z'
      message: No matching Route53Zone found
      reason: NoMatchingRoute53Zone
      status: 'True'
      type: ProvisionFailed
    - lastTransitionTime: '2026-03-17T08:11:00Z'
      message: Install attempts limit reached
      reason: InstallAttemptsLimitReached
      status: 'True'
      type: ProvisionStopped
    - lastTransitionTime: '2026-03-17T08:11:00Z'
      message: Provisioning failed terminally (see the ProvisionStopped condition for details)
      reason: ProvisionStopped
      status: 'False'
      type: Provisioned
kind: ClusterDeploymentList
