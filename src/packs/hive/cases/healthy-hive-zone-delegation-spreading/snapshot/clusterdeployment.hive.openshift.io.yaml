apiVersion: v1
kind: List
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    name: qa-3
    uid: a8d7a82f-293b-4b5f-85c6-30d2ef75508a
    creationTimestamp: '2026-10-15T04:15:41Z'
    namespace: qa-3
    finalizers:
    - hive.openshift.io/deprovision
  spec:
    clusterName: qa-3
    baseDomain: example.com
    installed: false
    platform:
      aws:
        region: us-east-2
        credentialsSecretRef:
          name: aws-creds
    manageDNS: true
  status:
    conditions:
    - type: DNSNotReady
      status: 'True'
      lastTransitionTime: '2026-10-15T04:15:53Z'
      reason: DNSNotReady
      message: DNS Zone not yet available
    - type: Provisioned
      status: 'False'
      lastTransitionTime: '2026-10-15T04:15:41Z'
      reason: Initialized
      message: Cluster provision not yet started
    - type: ProvisionFailed
      status: Unknown
      lastTransitionTime: '2026-10-15T04:15:41Z'
      reason: Initialized
      message: Condition Initialized
