apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterVersion
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: version
    uid: 23479f7b-0898-5073-a037-3440f62a6013
  spec:
    clusterID: 0f0e
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: Done applying 4.18.9
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      status: 'False'
      type: Failing
    - lastTransitionTime: '2026-04-21T10:50:00Z'
      message: 'Working towards 4.19.3: 711 of 924 done (76% complete), waiting on storage'
      status: 'True'
      type: Progressing
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: PayloadLoaded
      status: 'True'
      type: ReleaseAccepted
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      message: The update channel has not been configured.
      reason: NoChannel
      status: 'False'
      type: RetrievedUpdates
    desired:
      version: 4.19.3
    history:
    - startedTime: '2026-04-21T10:50:00Z'
      state: Partial
      version: 4.19.3
    - completionTime: '2026-03-10T23:20:00Z'
      startedTime: '2026-03-10T22:30:00Z'
      state: Completed
      version: 4.18.9
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    name: storage
    uid: 4edda103-f291-50ab-a9e1-5c87f8375871
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'True'
      type: Available
    - lastTransitionTime: '2026-03-10T22:30:00Z'
      reason: AsExpected
      status: 'False'
      type: Degraded
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: 'VMwareVSphereDriverControllerServiceControllerProgressing: Waiting for Deployment to deploy pods'
      reason: VSphereCSIDriverOperatorCR_Deploying
      status: 'True'
      type: Progressing
    relatedObjects:
    - group: ''
      name: openshift-cluster-storage-operator
      resource: namespaces
    - group: ''
      name: openshift-cluster-csi-drivers
      resource: namespaces
    versions:
    - name: operator
      version: 4.18.9
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2026-03-10T22:30:00Z'
    generation: 1
    labels:
      app: vmware-vsphere-csi-driver-controller
    name: vmware-vsphere-csi-driver-controller
    namespace: openshift-cluster-csi-drivers
    uid: 6f1d8cfe-337e-5f88-af17-c67c16c494a4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: vmware-vsphere-csi-driver-controller
    template:
      metadata:
        labels:
          app: vmware-vsphere-csi-driver-controller
      spec:
        containers:
        - image: registry.corp.example/mirror/manager:v1
          name: manager
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: 'False'
      type: Available
    - lastTransitionTime: '2026-04-21T11:30:00Z'
      message: ReplicaSet "vmware-vsphere-csi-driver-controller-kl6s96vgh" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: 'False'
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2026-04-21T11:20:00Z'
    generation: 1
    labels:
      app: vmware-vsphere-csi-driver-controller
    name: vmware-vsphere-csi-driver-controller-kl6s96vgh-w24nw
    namespace: openshift-cluster-csi-drivers
    ownerReferences:
    - apiVersion: apps/v1
      controller: true
      kind: ReplicaSet
      name: vmware-vsphere-csi-driver-controller-kl6s96vgh
      uid: ed091d95-0845-5bca-89f3-15266da11b64
    uid: 4c0eaaca-a0b1-5755-80a0-cb7197171203
  spec:
    containers:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
    nodeName: node-a
  status:
    conditions:
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      status: 'True'
      type: PodScheduled
    - lastTransitionTime: '2026-04-21T11:20:00Z'
      message: 'containers with unready status: [manager]'
      reason: ContainersNotReady
      status: 'False'
      type: Ready
    containerStatuses:
    - image: registry.corp.example/mirror/manager:v1
      name: manager
      ready: false
      restartCount: 0
      state:
        waiting:
          message: couldn't find key vc.corp.example.username in Secret openshift-cluster-csi-drivers/vmware-vsphere-cloud-credentials
          reason: CreateContainerConfigError
    phase: Pending
kind: List
