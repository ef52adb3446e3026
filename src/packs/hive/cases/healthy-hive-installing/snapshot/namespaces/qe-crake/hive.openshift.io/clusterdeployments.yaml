---
apiVersion: hive.openshift.io/v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-03-17T09:46:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: qe-crake
    namespace: qe-crake
    uid: 4fbb9086-360f-4eea-8c11-122029dc8496
  spec:
    baseDomain: ci.corp.example
    clusterName: qe-crake
    installed: false
    platform:
      aws:
        credentialsSecretRef:
          name: qe-crake-aws-creds
        region: us-east-2
  status:
    conditions:
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      message: Cluster provision created
      reason: Provisioning
      status: 'False'
      type: Provisioned
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      reason: Initialized
      status: Unknown
      type: ProvisionFailed
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      reason: ProvisionNotStopped
      status: 'False'
      type: ProvisionStopped
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      reason: PlatformAuthSuccess
      status: 'False'
      type: AuthenticationFailure
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: RelocationFailed
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: Ready
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: Hibernating
    - lastTransitionTime: '2026-03-17T09:46:00Z'
      message: Condition Initialized
      reason: Initialized
      status: Unknown
      type: Unreachable
kind: ClusterDeploymentList
