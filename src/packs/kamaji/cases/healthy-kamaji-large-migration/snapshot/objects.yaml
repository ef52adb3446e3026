apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata:
  name: blue
  namespace: tenants
  uid: tenantcontrolplane-blue
  creationTimestamp: '2026-04-20T09:00:00Z'
  annotations:
    kamaji.clastix.io/migration-timeout: 2h
spec:
  dataStore: dedicated
status:
  kubernetesResources:
    version:
      status: Migrating
  storage:
    dataStoreName: default
---
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate-5d1c
  namespace: kamaji-system
  uid: job-migrate-5d1c
  creationTimestamp: '2026-05-12T13:00:00Z'
  labels:
    tcp.kamaji.clastix.io/name: blue
    tcp.kamaji.clastix.io/namespace: tenants
    kamaji.clastix.io/component: migrate
spec: {}
status:
  startTime: '2026-05-12T13:00:00Z'
  active: 1
---
apiVersion: v1
kind: Event
metadata:
  name: backup.1
  namespace: default
  uid: event-backup.1
  creationTimestamp: '2026-05-12T14:00:00Z'
type: Normal
reason: SawCompletedJob
message: 'Saw completed job: backup-1'
lastTimestamp: '2026-05-12T14:00:00Z'
involvedObject:
  apiVersion: batch/v1
  kind: CronJob
  namespace: default
  name: backup
