apiVersion: v1
kind: List
items:
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: KubeadmControlPlane
  metadata:
    name: tern-cp
    uid: 52cfaffa-8f74-4215-b00f-a0d4da5118f1
    creationTimestamp: '2026-09-23T08:06:41Z'
    namespace: clusters
    labels:
      cluster.x-k8s.io/cluster-name: tern
    finalizers:
    - kubeadm.controlplane.cluster.x-k8s.io
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      kind: Cluster
      name: tern
      uid: 13b5dac8-9cba-4695-9fcc-c9a9cdeb969f
      controller: true
      blockOwnerDeletion: true
  spec:
    replicas: 1
    version: v1.29.2
  status:
    ready: false
    initialized: false
    replicas: 1
    readyReplicas: 0
    updatedReplicas: 1
    version: v1.29.2
    conditions:
    - type: CertificatesAvailable
      status: 'True'
      lastTransitionTime: '2026-09-23T08:07:41Z'
    - type: Ready
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:05Z'
      reason: ScalingUp
      message: Scaling up control plane to 1 replicas (actual 0)
      severity: Warning
    - type: MachinesReady
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:05Z'
      reason: ScalingUp
      message: Scaling up control plane to 1 replicas (actual 0)
      severity: Warning
    - type: Available
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:05Z'
      reason: WaitingForKubeadmInit
      severity: Info
    - type: Resized
      status: 'False'
      lastTransitionTime: '2026-09-23T08:10:05Z'
      reason: ScalingUp
      message: Scaling up control plane to 1 replicas (actual 0)
      severity: Warning
