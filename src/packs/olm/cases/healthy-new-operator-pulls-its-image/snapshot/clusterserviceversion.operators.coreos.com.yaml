apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata:
    name: backup.v1.4.2
    uid: d74452e5-076d-4558-bb7b-c80db2849aa1
    creationTimestamp: '2026-10-13T23:09:23Z'
    namespace: backup
  spec:
    version: 1.4.2
  status:
    phase: Installing
    reason: InstallWaiting
    message: 'installing: waiting for deployment backup-manager to become ready: deployment "backup-manager" not available: Deployment does not have minimum availability.'
    lastTransitionTime: '2026-10-13T23:09:41Z'
