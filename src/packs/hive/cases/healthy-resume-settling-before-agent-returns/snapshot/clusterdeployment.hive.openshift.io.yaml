apiVersion: v1
kind: List
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    name: qa-9
    uid: 306ac32c-74aa-4052-a814-e2e8430fbf26
    creationTimestamp: '2026-10-07T09:24:41Z'
    namespace: qa-9
    finalizers:
    - hive.openshift.io/deprovision
  spec:
    clusterName: qa-9
    baseDomain: example.com
    installed: true
    platform:
      aws:
        region: us-east-2
        credentialsSecretRef:
          name: aws-creds
    powerState: Running
  status:
    powerState: PausingForClusterOperatorsToSettle
    conditions:
    - type: Hibernating
      status: 'False'
      lastTransitionTime: '2026-10-16T09:16:41Z'
      reason: ResumingOrRunning
      message: Cluster is resuming or running, see Ready condition for details
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-10-16T09:23:11Z'
      reason: PausingForClusterOperatorsToSettle
      message: Pausing 2m0s for ClusterOperators to settle (step 3/4)
    - type: Unreachable
      status: 'False'
      lastTransitionTime: '2026-10-16T09:20:41Z'
      reason: ClusterReachable
    - type: Provisioned
      status: 'True'
      lastTransitionTime: '2026-10-08T09:24:41Z'
      reason: Provisioned
