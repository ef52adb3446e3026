apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-03-01T09:08:00Z'
    generation: 1
    labels:
      app: assisted-service
    name: assisted-service
    namespace: multicluster-engine
    resourceVersion: '2041727'
    uid: 3e72df84-a30a-4140-a32d-40d0163894ce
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
    - lastTransitionTime: '2025-03-01T10:34:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-01T09:08:00Z'
      message: ReplicaSet "assisted-service-xbhpnfd466" has successfully progressed.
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
    creationTimestamp: '2025-03-01T09:08:00Z'
    generation: 1
    name: assisted-service-xbhpnfd466
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: assisted-service
      uid: 3e72df84-a30a-4140-a32d-40d0163894ce
    resourceVersion: '11212568'
    uid: 5af2ce4c-5d22-4893-9d3f-d3216b58f4f9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: assisted-service
        pod-template-hash: xbhpnfd466
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: '2024-08-16T09:08:00Z'
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/control-plane: ''
    name: mgmt-0
    resourceVersion: '540732'
    uid: 650d9ea2-7dd8-446e-9cbf-f747fd7bff92
  spec: {}
  status:
    conditions:
    - lastTransitionTime: '2024-08-16T09:08:00Z'
      reason: KubeletHasSufficientMemory
      status: 'False'
      type: MemoryPressure
    - lastTransitionTime: '2024-08-16T09:08:00Z'
      reason: KubeletHasNoDiskPressure
      status: 'False'
      type: DiskPressure
    - lastHeartbeatTime: '2025-03-04T09:07:30Z'
      lastTransitionTime: '2024-08-16T09:08:00Z'
      message: kubelet is posting ready status
      reason: KubeletReady
      status: 'True'
      type: Ready
    nodeInfo:
      kubeletVersion: v1.31.6
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-03-01T09:08:00Z'
    labels:
      app: assisted-service
      pod-template-hash: xbhpnfd466
    name: assisted-service-xbhpnfd466-xq8w9
    namespace: multicluster-engine
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: assisted-service-xbhpnfd466
      uid: 5af2ce4c-5d22-4893-9d3f-d3216b58f4f9
    resourceVersion: '11933310'
    uid: a4b00ee4-de86-4a3d-8a25-8afbc016001c
  spec:
    containers:
    - image: quay.io/edge-infrastructure/assisted-service:latest
      name: assisted-service
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-03-01T10:34:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-01T09:08:00Z'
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
          startedAt: '2025-03-01T09:51:12Z'
    phase: Running
    startTime: '2025-03-01T09:08:00Z'
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    creationTimestamp: '2025-03-01T09:08:00Z'
    generation: 1
    labels:
      app: hive-controllers
    name: hive-controllers
    namespace: hive
    resourceVersion: '6480571'
    uid: 8108f17b-8c60-49a4-b09c-073ae9fdc813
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
    - lastTransitionTime: '2025-03-01T10:34:24Z'
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: 'True'
      type: Available
    - lastTransitionTime: '2025-03-01T09:08:00Z'
      message: ReplicaSet "hive-controllers-fvqzwgjdq9" has successfully progressed.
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
    creationTimestamp: '2025-03-01T09:08:00Z'
    generation: 1
    name: hive-controllers-fvqzwgjdq9
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: hive-controllers
      uid: 8108f17b-8c60-49a4-b09c-073ae9fdc813
    resourceVersion: '4790711'
    uid: 4430c85e-626e-43e6-b7b4-9c768fe8987d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: hive-controllers
        pod-template-hash: fvqzwgjdq9
  status:
    availableReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: '2025-03-01T09:08:00Z'
    labels:
      app: hive-controllers
      pod-template-hash: fvqzwgjdq9
    name: hive-controllers-fvqzwgjdq9-27jlt
    namespace: hive
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: hive-controllers-fvqzwgjdq9
      uid: 4430c85e-626e-43e6-b7b4-9c768fe8987d
    resourceVersion: '16606410'
    uid: 63edacb6-7617-4784-9634-22ba8adb489b
  spec:
    containers:
    - image: quay.io/openshift-hive/hive:latest
      name: manager
    nodeName: mgmt-0
  status:
    conditions:
    - lastTransitionTime: '2025-03-01T10:34:24Z'
      status: 'True'
      type: Ready
    - lastTransitionTime: '2025-03-01T09:08:00Z'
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
          startedAt: '2025-03-01T09:51:12Z'
    phase: Running
    startTime: '2025-03-01T09:08:00Z'
- apiVersion: hive.openshift.io/v1
  kind: ClusterDeployment
  metadata:
    creationTimestamp: '2025-03-04T09:00:48Z'
    finalizers:
    - hive.openshift.io/deprovision
    - clusterdeployments.agent-install.openshift.io/ai-deprovision
    generation: 1
    name: wharf
    namespace: wharf
    resourceVersion: '322155'
    uid: e566f0be-7464-41c1-95b7-797bbc29b63d
  spec:
    baseDomain: edge.example
    clusterInstallRef:
      group: extensions.hive.openshift.io
      kind: AgentClusterInstall
      name: wharf
      version: v1beta1
    clusterName: wharf
    installed: false
    platform:
      agentBareMetal:
        agentSelector: {}
  status:
    conditions:
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The cluster is not ready to begin the installation
      reason: ClusterNotReady
      status: 'False'
      type: ClusterInstallRequirementsMet
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: ClusterInstallCompleted
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation has not failed
      reason: InstallationNotFailed
      status: 'False'
      type: ClusterInstallFailed
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation is waiting to start or in progress
      reason: InstallationNotStopped
      status: 'False'
      type: ClusterInstallStopped
- apiVersion: extensions.hive.openshift.io/v1beta1
  kind: AgentClusterInstall
  metadata:
    creationTimestamp: '2025-03-04T09:00:48Z'
    finalizers:
    - agentclusterinstall.agent-install.openshift.io/ai-deprovision
    generation: 1
    name: wharf
    namespace: wharf
    ownerReferences:
    - apiVersion: hive.openshift.io/v1
      kind: ClusterDeployment
      name: wharf
      uid: e566f0be-7464-41c1-95b7-797bbc29b63d
    resourceVersion: '6116927'
    uid: 810101b4-d5de-40a0-bd88-df56c7cd35aa
  spec:
    clusterDeploymentRef:
      name: wharf
    imageSetRef:
      name: ocp-4-16
    provisionRequirements:
      controlPlaneAgents: 3
  status:
    conditions:
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: SyncOK
      reason: SyncOK
      status: 'True'
      type: SpecSynced
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: 'The cluster''s validations are failing: The cluster has hosts that are not ready to install.'
      reason: ValidationsFailing
      status: 'False'
      type: Validated
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The cluster is not ready to begin the installation
      reason: ClusterNotReady
      status: 'False'
      type: RequirementsMet
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: Completed
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation has not failed
      reason: InstallationNotFailed
      status: 'False'
      type: Failed
    - lastProbeTime: '2025-03-04T09:07:00Z'
      lastTransitionTime: '2025-03-04T09:07:00Z'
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
    creationTimestamp: '2025-01-23T09:08:00Z'
    generation: 1
    name: ocp-4-16
    resourceVersion: '10212314'
    uid: ed88f6c3-3647-4fb7-806d-d47755e3c2fb
  spec:
    releaseImage: quay.io/openshift-release-dev/ocp-release@sha256:a7f9f583ed6b48a4b4484be47f88d38f65f3fc4708b24fb5cc10a73563eb63bc
- apiVersion: agent-install.openshift.io/v1beta1
  kind: InfraEnv
  metadata:
    creationTimestamp: '2025-03-04T09:00:48Z'
    generation: 1
    name: wharf
    namespace: wharf
    resourceVersion: '4473394'
    uid: 21cb2a70-b9ab-48b7-b1c9-7e99d8a80574
  spec:
    clusterRef:
      name: wharf
      namespace: wharf
  status:
    conditions:
    - lastTransitionTime: '2025-03-04T09:01:06Z'
      message: Image has been created
      reason: ImageCreated
      status: 'True'
      type: ImageCreated
- apiVersion: agent-install.openshift.io/v1beta1
  kind: Agent
  metadata:
    creationTimestamp: '2025-03-04T09:06:48Z'
    finalizers:
    - agent.agent-install.openshift.io/ai-deprovision
    generation: 1
    labels:
      infraenvs.agent-install.openshift.io: wharf
    name: da927b8e-4657-4561-b32d-6fd6fad35aa4
    namespace: wharf
    resourceVersion: '6649699'
    uid: ae53743e-cf66-4fb8-8b2f-7c3f10128eae
  spec:
    approved: true
    clusterDeploymentName:
      name: wharf
      namespace: wharf
    hostname: wharf-0
    role: master
  status:
    conditions:
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The Spec has been successfully applied
      reason: SyncOK
      status: 'True'
      type: SpecSynced
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The agent's connection to the installation service is unimpaired
      reason: AgentIsConnected
      status: 'True'
      type: Connected
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The agent is bound to a cluster deployment
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: 'The agent''s validations are failing: No connectivity to the majority of hosts in the cluster'
      reason: ValidationsFailing
      status: 'False'
      type: Validated
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The agent is not ready to begin the installation
      reason: AgentNotReady
      status: 'False'
      type: RequirementsMet
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: Installed
    debugInfo:
      state: insufficient
      stateInfo: 'Host cannot be installed due to following failing validation(s): No connectivity to the majority of hosts in the cluster'
    role: master
    validationsInfo:
      network:
      - id: has-default-route
        message: Host has been configured with at least one default route.
        status: success
      - id: belongs-to-majority-group
        message: No connectivity to the majority of hosts in the cluster
        status: failure
- apiVersion: agent-install.openshift.io/v1beta1
  kind: Agent
  metadata:
    creationTimestamp: '2025-03-04T09:06:48Z'
    finalizers:
    - agent.agent-install.openshift.io/ai-deprovision
    generation: 1
    labels:
      infraenvs.agent-install.openshift.io: wharf
    name: 0030c7a5-6757-4aca-9620-b7b83da538a5
    namespace: wharf
    resourceVersion: '2465492'
    uid: d2d84525-eb7f-4954-ba2e-d04323ff67bf
  spec:
    approved: true
    clusterDeploymentName:
      name: wharf
      namespace: wharf
    hostname: wharf-1
    role: master
  status:
    conditions:
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The Spec has been successfully applied
      reason: SyncOK
      status: 'True'
      type: SpecSynced
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The agent's connection to the installation service is unimpaired
      reason: AgentIsConnected
      status: 'True'
      type: Connected
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The agent is bound to a cluster deployment
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: 'The agent''s validations are failing: No connectivity to the majority of hosts in the cluster'
      reason: ValidationsFailing
      status: 'False'
      type: Validated
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The agent is not ready to begin the installation
      reason: AgentNotReady
      status: 'False'
      type: RequirementsMet
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: Installed
    debugInfo:
      state: insufficient
      stateInfo: 'Host cannot be installed due to following failing validation(s): No connectivity to the majority of hosts in the cluster'
    role: master
    validationsInfo:
      network:
      - id: has-default-route
        message: Host has been configured with at least one default route.
        status: success
      - id: belongs-to-majority-group
        message: No connectivity to the majority of hosts in the cluster
        status: failure
- apiVersion: agent-install.openshift.io/v1beta1
  kind: Agent
  metadata:
    creationTimestamp: '2025-03-04T09:06:48Z'
    finalizers:
    - agent.agent-install.openshift.io/ai-deprovision
    generation: 1
    labels:
      infraenvs.agent-install.openshift.io: wharf
    name: d555cbfb-6930-4975-a6fa-49a66f808318
    namespace: wharf
    resourceVersion: '12935918'
    uid: 20afe93d-d642-46a2-9016-f9f75d20c41c
  spec:
    approved: true
    clusterDeploymentName:
      name: wharf
      namespace: wharf
    hostname: wharf-2
    role: master
  status:
    conditions:
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The Spec has been successfully applied
      reason: SyncOK
      status: 'True'
      type: SpecSynced
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The agent's connection to the installation service is unimpaired
      reason: AgentIsConnected
      status: 'True'
      type: Connected
    - lastTransitionTime: '2025-03-04T09:06:48Z'
      message: The agent is bound to a cluster deployment
      reason: Bound
      status: 'True'
      type: Bound
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: 'The agent''s validations are failing: No connectivity to the majority of hosts in the cluster'
      reason: ValidationsFailing
      status: 'False'
      type: Validated
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The agent is not ready to begin the installation
      reason: AgentNotReady
      status: 'False'
      type: RequirementsMet
    - lastTransitionTime: '2025-03-04T09:07:00Z'
      message: The installation has not yet started
      reason: InstallationNotStarted
      status: 'False'
      type: Installed
    debugInfo:
      state: insufficient
      stateInfo: 'Host cannot be installed due to following failing validation(s): No connectivity to the majority of hosts in the cluster'
    role: master
    validationsInfo:
      network:
      - id: has-default-route
        message: Host has been configured with at least one default route.
        status: success
      - id: belongs-to-majority-group
        message: No connectivity to the majority of hosts in the cluster
        status: failure
kind: List
