apiVersion: platform.example/v1
kind: PlatformCluster
metadata:
  name: lab
  namespace: team
  uid: platformcluster-lab
  creationTimestamp: '2026-05-12T11:00:00Z'
spec:
  compositeDeletePolicy: Background
  resourceRef:
    apiVersion: platform.example/v1
    kind: XCluster
    name: lab-7h2kq
status:
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-05-12T11:00:00Z'
    reason: Waiting
    message: Claim is waiting for composite resource to become Ready
---
apiVersion: platform.example/v1
kind: XCluster
metadata:
  name: lab-7h2kq
  uid: xcluster-lab-7h2kq
  creationTimestamp: '2026-05-12T11:00:00Z'
spec:
  compositionRef:
    name: eks
  resourceRefs:
  - apiVersion: ec2.aws.upbound.io/v1beta1
    kind: Subnet
    name: lab-a
  - apiVersion: eks.aws.upbound.io/v1beta1
    kind: Cluster
    name: lab
status:
  conditions:
  - type: Synced
    status: 'True'
    lastTransitionTime: '2026-05-12T11:00:00Z'
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-05-12T11:00:00Z'
    reason: Creating
    message: 'Unready resources: cluster, subnet'
---
apiVersion: eks.aws.upbound.io/v1beta1
kind: Cluster
metadata:
  name: lab
  uid: cluster-lab
  creationTimestamp: '2026-05-12T11:00:00Z'
  ownerReferences:
  - apiVersion: platform.example/v1
    kind: XCluster
    name: lab-7h2kq
    uid: xcluster-lab-7h2kq
    controller: true
spec:
  forProvider:
    region: eu-west-1
  providerConfigRef:
    name: default
status:
  conditions:
  - type: Synced
    status: 'False'
    lastTransitionTime: '2026-05-12T11:00:00Z'
    reason: ReconcileError
    message: 'cannot resolve references: mg.Spec.ForProvider.VPCConfig[i3].SubnetIds: referenced field was empty (referenced resource may not yet be ready)'
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: lab-a
  uid: subnet-lab-a
  creationTimestamp: '2026-05-12T11:00:00Z'
  annotations:
    crossplane.io/external-create-pending: '2026-05-12T11:01:00Z'
  ownerReferences:
  - apiVersion: platform.example/v1
    kind: XCluster
    name: lab-7h2kq
    uid: xcluster-lab-7h2kq
    controller: true
  finalizers:
  - finalizer.managedresource.crossplane.io
spec:
  forProvider:
    region: eu-west-1
  providerConfigRef:
    name: default
status:
  conditions:
  - type: Ready
    status: 'False'
    lastTransitionTime: '2026-05-12T11:00:00Z'
    reason: Creating
  - type: Synced
    status: 'False'
    lastTransitionTime: '2026-05-12T11:02:00Z'
    reason: ReconcileError
    message: cannot determine creation result - remove the crossplane.io/external-create-pending annotation if it is safe to proceed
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
