apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-07-06T08:09:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: wryneck-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: wryneck
      uid: 888164e1-4a77-4557-bebc-f03c9e3cc358
    resourceVersion: '14399802'
    uid: 8606f2d3-3e88-4412-b9fa-08ccce2e0e87
  spec:
    clusterName: wryneck
    platform:
      type: AWS
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.21.12-multi
    replicas: 2
  status:
    conditions:
    - lastTransitionTime: '2026-07-06T08:09:30Z'
      message: expected 3 core ignition configs, found 0
      reason: ValidationFailed
      status: 'False'
      type: ValidMachineConfig
    replicas: 0
kind: List
