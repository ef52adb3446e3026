apiVersion: v1
items:
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2026-04-21T12:20:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    generation: 1
    name: goby
    namespace: goby
    uid: 3fe5deb4-e8d0-5d32-8467-408665265579
  spec:
    clusterName: goby
    installed: false
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:22:00Z'
      message: GCP CPUs quota exceeded
      reason: GCPComputeQuotaExceeded
      status: 'True'
      type: ProvisionFailed
    installRestarts: 7
- apiVersion: hive.openshift.io/v1
  kind: ClusterProvision
  metadata:
    creationTimestamp: '2026-04-21T14:18:00Z'
    generation: 1
    name: goby-6-a
    namespace: goby
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      controller: true
      kind: ClusterDeployment
      name: goby
      uid: 3fe5deb4-e8d0-5d32-8467-408665265579
    uid: d6753061-199c-53ae-8c81-d5b8111744b0
  spec:
    attempt: 6
    stage: failed
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T14:22:00Z'
      message: GCP CPUs quota exceeded
      reason: GCPComputeQuotaExceeded
      status: 'True'
      type: ClusterProvisionFailed
kind: List
