apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: NodePool
  metadata:
    creationTimestamp: '2026-06-25T09:38:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    name: dunlin-workers
    namespace: clusters
    ownerReferences:
    - apiVersion: hypershift.openshift.io/v1beta1
      kind: HostedCluster
      name: dunlin
      uid: 9fc9ebde-57bb-4340-a631-36395284d600
    resourceVersion: '12983865'
    uid: 3efb03af-1865-433f-b6fb-b036d5fad852
  spec:
    clusterName: dunlin
    management:
      upgradeType: Replace
    platform:
      type: AWS
    release:
      image: quay.io/openshift-release-dev/ocp-release:4.22.1-multi
    replicas: 3
  status:
    conditions:
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: 'Using release image: quay.io/openshift-release-dev/ocp-release:4.22.1-multi'
      reason: AsExpected
      status: 'True'
      type: ValidReleaseImage
    - lastTransitionTime: '2026-06-25T09:39:00Z'
      message: ''
      reason: AsExpected
      status: 'False'
      type: AutorepairEnabled
    replicas: 0
kind: List
