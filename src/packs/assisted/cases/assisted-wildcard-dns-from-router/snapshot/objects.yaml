apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-11-09T20:40:00Z'
    generation: 1
    labels:
      app: assisted-service
    name: assisted-service
    namespace: multicluster-engine
    resourceVersion: '12205837'
    uid: 26134e2b-cb75-4815-ab8f-5df84929d175
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: assisted-service
    template:
      metadata:
        labels:
          app: assisted-service
      spec:
        containers:
        - image: quay.io/edge-infrastructure/assisted-service:latest
          name: assisted-service
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-09T22:06:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-09T20:40:00Z'
      message: ReplicaSet "assisted-service-5hvpl52f7k" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2024-11-09T20:40:00Z'
    generation: 1
    name: assisted-service-5hvpl52f7k
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: assisted-service
      uid: 26134e2b-cb75-4815-ab8f-5df84929d175
    resourceVersion: '12074497'
    uid: c17c8b80-24ef-4e23-a840-c883824cbea7
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: assisted-service
        pod-template-hash: 5hvpl52f7k
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-04-26T20:40:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '4491396'
    uid: 194bca53-7ad8-4bfc-a0fd-1fbe9dbfd2c6
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-04-26T20:40:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-04-26T20:40:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2024-11-12T20:39:30Z'
      lastTransitionTime: '2024-04-26T20:40:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-09T20:40:00Z'
    labels:
      app: assisted-service
      pod-template-hash: 5hvpl52f7k
    name: assisted-service-5hvpl52f7k-rflwm
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: assisted-service-5hvpl52f7k
      uid: c17c8b80-24ef-4e23-a840-c883824cbea7
    resourceVersion: '3916854'
    uid: 5bb98c09-554a-4ee3-8749-dc3217782dfe
  spec:
    containers:
    - image: quay.io/edge-infrastructure/assisted-service:latest
      name: assisted-service
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T22:06:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T20:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/edge-infrastructure/assisted-service:latest
      name: assisted-service
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-09T21:23:12Z'
    phase: Running
    startTime: '2024-11-09T20:40:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2024-11-09T20:40:00Z'
    generation: 1
    labels:
      app: hive-controllers
    name: hive-controllers
    namespace: hive
    resourceVersion: '11805239'
    uid: 2728ad59-6524-4167-ae28-2a12b3701fac
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
    template:
      metadata:
        labels:
          app: hive-controllers
      spec:
        containers:
        - image: quay.io/openshift-hive/hive:latest
          name: manager
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: '2024-11-09T22:06:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2024-11-09T20:40:00Z'
      message: ReplicaSet "hive-controllers-tp2cnk998t" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: 'True'
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    creationTimestamp: '2024-11-09T20:40:00Z'
    generation: 1
    name: hive-controllers-tp2cnk998t
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: 2728ad59-6524-4167-ae28-2a12b3701fac
    resourceVersion: '6954435'
    uid: 65825247-49f2-458e-87ac-402ec93eedb2
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: tp2cnk998t
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2024-11-09T20:40:00Z'
    labels:
      app: hive-controllers
      pod-template-hash: tp2cnk998t
    name: hive-controllers-tp2cnk998t-lrq9g
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: hive-controllers-tp2cnk998t
      uid: 65825247-49f2-458e-87ac-402ec93eedb2
    resourceVersion: '16535129'
    uid: 07a12530-880a-43b7-8a63-fdb4d19b2ca7
  spec:
    containers:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2024-11-09T22:06:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2024-11-09T20:40:00Z'
      status: 'True'
      type: PodScheduled
    containerStatuses:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: '2024-11-09T21:23:12Z'
    phase: Running
    startTime: '2024-11-09T20:40:00Z'
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2024-11-12T18:10:00Z'
    finalizers:
    - hive.openshift.io/deprovision
    - clusterdeployments.agent-install.openshift.io/ai-deprovision
    generation: 1
    name: kiosk
    namespace: kiosk
    resourceVersion: '1841860'
    uid: fedcd346-c816-4793-832d-4a9e0ca438b9
  spec:
    baseDomain: edge.example
    clusterInstallRef:
      group: extensions.hive.openshift.io
      kind: AgentClusterInstall
      name: kiosk
      version: v1beta1
    clusterName: kiosk
    installed: false
    platform:
      agentBareMetal:
        agentSelector: {}
  status:
    conditions:
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The cluster is not ready to begin the installation
      reason: ClusterNotReady
      status: 'False'
      type: ClusterInstallRequirementsMet
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: ClusterInstallCompleted
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The installation has not failed
      reason: InstallationNotFailed
      status: 'False'
      type: ClusterInstallFailed
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The installation is waiting to start or in progress
      reason: InstallationNotStopped
      status: 'False'
      type: ClusterInstallStopped
- apiVersion: extensions.hive.openshift.io/v1beta1
  kind: AgentClusterInstall
  metadata:
    creationTimestamp: '2024-11-12T18:10:00Z'
    finalizers:
    - agentclusterinstall.agent-install.openshift.io/ai-deprovision
    generation: 1
    name: kiosk
    namespace: kiosk
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      kind: ClusterDeployment
      name: kiosk
      uid: fedcd346-c816-4793-832d-4a9e0ca438b9
    resourceVersion: '2144879'
    uid: 878e446f-fbb0-4504-9d58-668f45cd0d66
  spec:
    clusterDeploymentRef:
      name: kiosk
    imageSetRef:
      name: ocp-4-16
    provisionRequirements:
      controlPlaneAgents: 1
  status:
    conditions:
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: SyncOK
      reason: SyncOK
      status: 'True'
      type: SpecSynced
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: 'The cluster''s validations are failing: The cluster has hosts that are not ready to install.'
      reason: ValidationsFailing
      status: 'False'
      type: Validated
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The cluster is not ready to begin the installation
      reason: ClusterNotReady
      status: 'False'
      type: RequirementsMet
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: Completed
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The installation has not failed
      reason: InstallationNotFailed
      status: 'False'
      type: Failed
    - lastProbeTime: '2024-11-12T18:18:00Z'
      lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The installation is waiting to start or in progress
      reason: InstallationNotStopped
      status: 'False'
      type: Stopped
    debugInfo:
      state: insufficient
      stateInfo: Cluster is not ready for install
- apiVersion: hive.openshift.io/v1
  kind: ClusterImageSet
  metadata:
    creationTimestamp: '2024-10-03T20:40:00Z'
    generation: 1
    name: ocp-4-16
    resourceVersion: '16572436'
    uid: b1135fbe-e379-4330-9522-e0102d63064e
  spec:
    releaseImage: quay.io/openshift-release-dev/ocp-release@sha256:7c1d25426f1db5b29ded89ff5184a34698d24837d4f45ff48c0ed2bb18ae0a25
- apiVersion: agent-install.openshift.io/v1beta1
  kind: InfraEnv
  metadata:
    creationTimestamp: '2024-11-12T18:10:00Z'
    generation: 1
    name: kiosk
    namespace: kiosk
    resourceVersion: '10096678'
    uid: 62224b90-4e2d-43dc-830f-fb09e96b463a
  spec:
    clusterRef:
      name: kiosk
      namespace: kiosk
  status:
    conditions:
    - lastTransitionTime: '2024-11-12T18:10:18Z'
      message: Image has been created
      reason: ImageCreated
      status: 'True'
      type: ImageCreated
- apiVersion: agent-install.openshift.io/v1beta1
  kind: Agent
  metadata:
    creationTimestamp: '2024-11-12T18:16:00Z'
    finalizers:
    - agent.agent-install.openshift.io/ai-deprovision
    generation: 1
    labels:
      infraenvs.agent-install.openshift.io: kiosk
    name: 2c749128-9228-4188-acaa-574bcdefef6a
    namespace: kiosk
    resourceVersion: '14720561'
    uid: 9a80b681-26b6-4f19-ae65-20f0eb324e17
  spec:
    approved: true
    clusterDeploymentName:
      name: kiosk
      namespace: kiosk
    hostname: kiosk-0
    role: master
  status:
    conditions:
    - lastTransitionTime: '2024-11-12T18:16:00Z'
      message: The Spec has been successfully applied
      reason: SyncOK
      status: 'True'
      type: SpecSynced
    - lastTransitionTime: '2024-11-12T18:16:00Z'
      message: The agent's connection to the installation service is unimpaired
      reason: AgentIsConnected
      status: 'True'
      type: Connected
    - lastTransitionTime: '2024-11-12T18:16:00Z'
      message: The agent is bound to a cluster deployment
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2024-11-12T18:18:00Z'
      message: 'The agent''s validations are failing: DNS wildcard configuration was detected for domain *.kiosk.edge.example - the installation will not be able to complete while this record exists. Please remove it to proceed. The domain resolves to addresses 192.0.2.15'
      reason: ValidationsFailing
      status: 'False'
      type: Validated
    - lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The agent is not ready to begin the installation
      reason: AgentNotReady
      status: 'False'
      type: RequirementsMet
    - lastTransitionTime: '2024-11-12T18:18:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: Installed
    debugInfo:
      state: insufficient
      stateInfo: 'Host cannot be installed due to following failing validation(s): DNS wildcard configuration was detected for domain *.kiosk.edge.example - the installation will not be able to complete while this record exists. Please remove it to proceed. The domain resolves to addresses 192.0.2.15'
    role: master
    validationsInfo:
      network:
      - id: has-default-route
        message: Host has been configured with at least one default route.
        status: success
      - id: dns-wildcard-not-configured
        message: DNS wildcard configuration was detected for domain *.kiosk.edge.example - the installation will not be able to complete while this record exists. Please remove it to proceed. The domain resolves to addresses 192.0.2.15
        status: failure
kind: List
