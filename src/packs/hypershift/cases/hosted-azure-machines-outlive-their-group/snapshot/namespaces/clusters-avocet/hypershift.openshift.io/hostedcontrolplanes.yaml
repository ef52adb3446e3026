apiVersion: v1
items:
- apiVersion: hypershift.openshift.io/v1beta1
  kind: HostedControlPlane
  metadata:
    annotations:
      hypershift.openshift.io/cluster: clusters/avocet
    creationTimestamp: '2026-04-24T15:30:00Z'
    finalizers:
    - hypershift.openshift.io/finalizer
    generation: 1
    labels:
      cluster.x-k8s.io/cluster-name: avocet-8j2ds
    name: avocet
    namespace: clusters-avocet
    ownerReferences:
    - apiVersion: cluster.x-k8s.io/v1beta1
      blockOwnerDeletion: true
      controller: true
      kind: Cluster
      name: avocet-8j2ds
      uid: 51686b16-a416-40e9-ba49-83fde045d269
    resourceVersion: '12245221'
    uid: 438b0d80-bb0a-4330-8c70-5b1b9ee84629
  spec:
    infraID: avocet-8j2ds
    platform:
      azure:
        location: westeurope
        resourceGroup: avocet-managed
      type: Azure
    releaseImage: quay.io/openshift-release-dev/ocp-release:4.21.4-multi
  status:
    conditions:
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: The hosted control plane is available
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: The hosted cluster is not degraded
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: ''
      reason: QuorumAvailable
      status: 'True'
      type: EtcdAvailable
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: Kube APIServer deployment is available
      reason: AsExpected
      status: 'True'
      type: KubeAPIServerAvailable
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: All is well
      reason: AsExpected
      status: 'True'
      type: InfrastructureReady
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: Done applying 4.21.4
      reason: FromClusterVersion
      status: 'True'
      type: ClusterVersionAvailable
    - lastTransitionTime: '2026-04-24T15:38:00Z'
      message: Cluster version is 4.21.4
      reason: FromClusterVersion
      status: 'False'
      type: ClusterVersionProgressing
    externalManagedControlPlane: true
    initialized: true
    ready: true
    versionStatus:
      desired:
        image: quay.io/openshift-release-dev/ocp-release:4.21.4-multi
        version: 4.21.4
      history:
      - completionTime: '2026-04-24T15:38:00Z'
        image: quay.io/openshift-release-dev/ocp-release:4.21.4-multi
        startedTime: '2026-04-25T01:06:00Z'
        state: Completed
        verified: false
        version: 4.21.4
      observedGeneration: 1
kind: List
