apiVersion: refloat/v1
kind: Pack
name: hypershift
summary: HostedCluster, NodePool, HostedControlPlane, endpoint services
needs: [kubernetes, cluster-api, openshift]
runsIn: [hypershift]

kinds:
  - group: hypershift.openshift.io
    kind: HostedCluster
    shortNames: [hc, hcs]
    cluster: true
    limits: { installing: 1h, upgrading: 2h, deleting: 40m }
    guest:
      secret: self.?status.kubeconfig.name.orValue(self.metadata.name + '-admin-kubeconfig')
      key: kubeconfig
      server: "'https://' + self.status.controlPlaneEndpoint.host + ':' + string(int(self.status.controlPlaneEndpoint.port))"
    faults:
      - when: condition('ClusterVersionUpgradeable').status == 'False'
        holds: upgrade
        code: upgrade-refused
        basis: proven
        severity: warning
        text: refuses an upgrade to another minor version
        quote: condition('ClusterVersionUpgradeable').message
        field: [status, conditions]
        advice: Meet that precondition in the hosted cluster.
    conditions:
      ValidConfiguration:
        healthy: 'True'
        decisive: true
        meaning: The spec is valid. While False, the operator does nothing else.
      SupportedHostedCluster:
        healthy: 'True'
        decisive: true
        meaning: This operator supports the cluster. While False, it does nothing else.
      ValidReleaseImage:
        healthy: 'True'
        decisive: true
        meaning: The release image can be read and may be used. While False, the operator does nothing else.
      PlatformCredentialsFound:
        healthy: 'True'
        decisive: true
        code: reference-missing
        meaning: The cloud credentials that the spec names exist.
      ValidOIDCConfiguration: { healthy: 'True', decisive: true, meaning: The OIDC documents could be published. }
      ValidAWSIdentityProvider:
        healthy: 'True'
        decisive: true
        code: credentials-refused
        meaning: AWS accepts the cluster's service account tokens. Without that, nothing can be made or deleted in its account.
      ValidGCPCredentials:
        healthy: 'True'
        decisive: true
        code: credentials-refused
        meaning: Google Cloud accepts the cluster's credentials.
      ValidGCPWorkloadIdentity: { healthy: 'True', decisive: true, meaning: The workload identity settings are valid. }
      GCPServiceAttachmentAvailable:
        healthy: 'True'
        relayed: true
        meaning: The Private Service Connect attachment exists.
      GCPEndpointAvailable: { healthy: 'True', relayed: true, meaning: The Private Service Connect endpoint exists. }
      ValidKubeVirtInfraNetworkMTU:
        healthy: any
        meaning: False where the host network has no jumbo frames, as on Azure.
      ValidProxyConfiguration: { healthy: 'True', decisive: true, meaning: The guest's proxy and its CA are valid. }
      UnmanagedEtcdAvailable: { healthy: 'True', meaning: The etcd that the user brought can be reached. }
      ReconciliationSucceeded:
        healthy: 'True'
        meaning: The operator's last pass had no error. It stays True while a deletion waits.
      IgnitionEndpointAvailable: { healthy: 'True', relayed: true, meaning: New workers can fetch their configuration. }
      AWSEndpointServiceAvailable:
        healthy: 'True'
        relayed: true
        meaning: The VPC endpoint services exist. Unknown for a public cluster.
      AWSEndpointAvailable:
        healthy: 'True'
        relayed: true
        meaning: The VPC endpoints exist. Unknown for a public cluster.
      ReconciliationActive: { healthy: any, meaning: False while spec.pausedUntil holds. }
      Progressing:
        healthy: any
        harmful: [Blocked]
        decisive: true
        code: upgrade-refused
        meaning: A release is being rolled out. With the reason Blocked, it may not be.
      EtcdRecoveryActive:
        healthy: any
        harmful: [EtcdRecoveryJobFailed]
        meaning: A failed etcd member is being replaced.
    fields:
      metadata.annotations.hypershift.openshift.io/cleanup-cloud-resources: With "true", deletion first removes the load
        balancers, volumes, DNS records and registry storage that the guest made, and gives up after 10 minutes.
        Without it they are left behind.
      metadata.annotations.hypershift.openshift.io/skip-delete-hosted-controlplane-namespace: With "true", the control plane's namespace stays after the cluster is deleted.
      metadata.annotations.hypershift.openshift.io/force-upgrade-to: Read only while Upgradeable is not True. If it
        equals the target image the upgrade goes ahead; any other value blocks even a patch upgrade.
      metadata.annotations.hypershift.openshift.io/skip-release-image-validation: Skips HyperShift's checks that the release's version is supported.
      metadata.annotations.hypershift.openshift.io/control-plane-operator-image: Runs this image as the control-plane operator, in place of the release's.
      metadata.annotations.hypershift.openshift.io/restart-date: Each change of this value restarts the control plane's components.
      spec.infraID: Names the Cluster API Cluster, and the tag kubernetes.io/cluster/<infraID> that proves which cloud
        resources are this cluster's.
      spec.release.image: Changing it upgrades the control plane. NodePools have releases of their own.
      spec.dns.privateZoneID: "The zone for the cluster's private records. It does not say who made the zone: teardown
        deletes it only if its tags prove that it is the cluster's."
      spec.dns.publicZoneID: The zone for the cluster's public records. Teardown deletes only the cluster's own records from it.
      spec.configuration.proxy: The guest cluster's proxy. The control plane's own Pods use the management cluster's.
      metadata.labels.hypershift.openshift.io/auto-created-for-infra: A ClusterCurator reads this label during an install. Before multicluster engine 2.17 it panics without it.
  - { group: hypershift.openshift.io, kind: HostedControlPlane, shortNames: [hcp, hcps], limits: { deleting: 40m } }
  # A HostedCluster copies these from its HostedControlPlane.
  - group: hypershift.openshift.io
    kind: [HostedCluster, HostedControlPlane]
    waitsInGuest:
      - when: >-
          !has(self.metadata.deletionTimestamp) && condition('Available').status == 'True' &&
          (condition('ClusterVersionSucceeding').status == 'False' || condition('ClusterVersionFailing').status == 'True' ||
          condition('ClusterVersionAvailable').status == 'False' || condition('ClusterVersionProgressing').status == 'True')
        group: config.openshift.io
        kind: ClusterVersion
        awaited: true
      - when: &cleaningUp condition('CloudResourcesDestroyed').reason == 'RemainingCloudResources'
        group: ''
        kind: Service
        namespace: "'*'"
        where: has(item.metadata.deletionTimestamp)
      - { when: *cleaningUp, group: '', kind: PersistentVolumeClaim, namespace: "'*'", where: has(item.metadata.deletionTimestamp) }
      - { when: *cleaningUp, group: '', kind: PersistentVolume }
    # Each platform adds conditions so named, and upstream expects them to be True, or Unknown if not configured.
    otherConditions: &prerequisites [{ match: '^Valid[A-Z]|Available$', healthy: 'True' }]
    conditions:
      Available:
        healthy: 'True'
        relayed: true
        meaning: The API server answers. It says nothing of workers, and freezes once deletion starts.
      EtcdAvailable: { healthy: 'True', relayed: true, meaning: etcd has a quorum. }
      KubeAPIServerAvailable: { healthy: 'True', relayed: true, meaning: The kube-apiserver Deployment is available. }
      Degraded:
        healthy: 'False'
        relayed: true
        meaning: A control plane Deployment is short of Pods, as it is in any rollout.
      InfrastructureReady: { healthy: 'True', meaning: The control plane's Services and routes have addresses. }
      ValidHostedControlPlaneConfiguration:
        healthy: 'True'
        meaning: The control plane operator accepts the configuration.
      ValidReleaseInfo: { healthy: 'True', meaning: The release has every image that the control plane needs. }
      ValidIDPConfiguration: { healthy: 'True', meaning: The identity providers can be reached and are well formed. }
      ValidAWSIdentityProvider: { healthy: 'True', meaning: AWS accepts the cluster's service account tokens. }
      ValidAWSKMSConfig: { healthy: 'True', meaning: The KMS key can be used. Unknown if there is none. }
      ValidAzureKMSConfig: { healthy: 'True', meaning: The Key Vault key can be used. Unknown if there is none. }
      ExternalDNSReachable:
        healthy: 'True'
        meaning: The API server's external name resolves. Unknown if there is none.
      AWSDefaultSecurityGroupCreated: { healthy: 'True', meaning: The workers' default security group exists. }
      AWSDefaultSecurityGroupDeleted: { healthy: 'True', meaning: The workers' default security group is gone. }
      CloudResourcesDestroyed:
        healthy: 'True'
        harmless: [CloudResourcesCleanupSkipped, CloudResourcesDeletionTimedOut]
        meaning: What the guest made in the cloud is gone. If it was skipped or timed out, that has leaked.
      ConfigOperatorReconciliationSucceeded:
        healthy: 'True'
        meaning: The configuration could be written to the guest.
      DataPlaneConnectionAvailable:
        healthy: 'True'
        relayed: true
        meaning: The control plane can reach the workers. Unknown with none.
      ControlPlaneConnectionAvailable:
        healthy: 'True'
        relayed: true
        meaning: The workers can reach the control plane. Unknown with none.
      ClusterVersionAvailable:
        healthy: 'True'
        relayed: true
        meaning: The guest's install has finished, which takes workers.
      ClusterVersionSucceeding:
        healthy: 'True'
        relayed: true
        meaning: No operator fails the guest's cluster version operator.
      ClusterVersionFailing:
        healthy: 'False'
        relayed: true
        meaning: An operator fails the guest's cluster version operator.
      ClusterVersionReleaseAccepted: { healthy: 'True', meaning: The guest has accepted the release. }
      ClusterVersionProgressing:
        healthy: 'False'
        busyFor: 3h
        relayed: true
        meaning: The guest is installing or upgrading.
      ClusterVersionUpgradeable: { healthy: any, meaning: 'Unless True, minor upgrades are blocked.' }
      ClusterVersionRetrievedUpdates:
        healthy: any
        meaning: The list of updates could be fetched. False with no channel.
  - group: hypershift.openshift.io
    kind: NodePool
    shortNames: [np, nps]
    limits: { condition: 1h, deleting: 40m }
    # An upgrade in place replaces no Machine, so only the pool leads to its Nodes.
    waitsInGuest:
      - when: >-
          self.spec.management.upgradeType == 'InPlace' &&
          (condition('UpdatingVersion').status == 'True' || condition('UpdatingConfig').status == 'True' ||
          condition('UpdatingVersion').reason == 'InplaceUpgradeFailed' || condition('UpdatingConfig').reason == 'InplaceUpgradeFailed')
        group: ''
        kind: Node
        where: item.metadata.labels['hypershift.openshift.io/nodePool'] == self.metadata.name
    parent: { group: hypershift.openshift.io, kind: HostedCluster, name: self.spec.clusterName }
    otherConditions: *prerequisites
    conditions:
      Ready: { healthy: 'True', relayed: true, meaning: Enough of its Machines are available. }
      AllMachinesReady:
        healthy: 'True'
        relayed: true
        harmless: [AsExpected]
        meaning: Every Machine is ready. False at zero replicas too.
      AllNodesHealthy:
        healthy: 'True'
        relayed: true
        harmless: [AsExpected]
        meaning: Every Node is healthy. False at zero replicas too.
      ReachedIgnitionEndpoint: { healthy: 'True', relayed: true, meaning: An instance has fetched its configuration. }
      IgnitionEndpointAvailable: { healthy: 'True', relayed: true, meaning: The ignition server has an address. }
      AWSSecurityGroupAvailable: { healthy: 'True', relayed: true, meaning: The workers' security group exists. }
      ValidReleaseImage:
        healthy: 'True'
        decisive: true
        meaning: That part of the spec is valid. While False, no Machine is made or changed.
      ValidMachineConfig:
        healthy: 'True'
        decisive: true
        meaning: That part of the spec is valid. While False, no Machine is made or changed.
      ValidTuningConfig:
        healthy: 'True'
        decisive: true
        meaning: That part of the spec is valid. While False, no Machine is made or changed.
      ValidPlatformImage:
        healthy: 'True'
        decisive: true
        meaning: That part of the spec is valid. While False, no Machine is made or changed.
      ValidPlatformConfig:
        healthy: 'True'
        decisive: true
        meaning: That part of the spec is valid. While False, no Machine is made or changed.
      ValidMachineTemplate:
        healthy: 'True'
        decisive: true
        meaning: That part of the spec is valid. While False, no Machine is made or changed.
      ValidArchPlatform:
        healthy: 'True'
        decisive: true
        meaning: That part of the spec is valid. While False, no Machine is made or changed.
      ValidGeneratedPayload: { healthy: 'True', meaning: The ignition server could build the workers' configuration. }
      SupportedVersionSkew:
        healthy: 'True'
        decisive: true
        meaning: Its version is close enough to the control plane's.
      UpdateManagementEnabled: { healthy: 'True', meaning: Its upgrade strategy is valid. }
      ClusterNetworkCIDRConflict: { healthy: 'False', meaning: A Machine's address lies in the Pod network. }
      ReconciliationActive: { healthy: any, meaning: False while spec.pausedUntil holds. }
      AutoscalingEnabled: { healthy: any, meaning: Repeats the spec. }
      AutorepairEnabled: { healthy: any, meaning: Repeats the spec. }
      UpdatingVersion:
        healthy: 'False'
        busyFor: 3h
        relayed: true
        meaning: Its Nodes are moving to another release.
      UpdatingConfig:
        healthy: 'False'
        busyFor: 3h
        relayed: true
        meaning: Its Nodes are moving to another configuration.
      UpdatingPlatformMachineTemplate:
        healthy: 'False'
        busyFor: 3h
        relayed: true
        meaning: Its Machines are being replaced with another kind of instance.
  - group: hypershift.openshift.io
    kind: AWSEndpointService
    conditions:
      AWSEndpointServiceAvailable:
        healthy: 'True'
        meaning: The VPC endpoint service exists. It stays True when a deletion fails.
      AWSEndpointAvailable: { healthy: 'True', meaning: The VPC endpoint exists. It stays True when a deletion fails. }
  - { group: hypershift.openshift.io, kind: [GCPPrivateServiceConnect, AzurePrivateLinkService], read: whenLed }
  - group: hypershift.openshift.io
    kind: ControlPlaneComponent
    shortNames: [cpc, cpcs]
    read: whenLed
    role: part
    conditions:
      Available: { healthy: 'True', relayed: true, meaning: Its workload is available. }
      RolloutComplete: { healthy: 'True', relayed: true, meaning: Its workload runs the current release. }
    waitsOn:
      - group: hypershift.openshift.io
        kind: ControlPlaneComponent
        where: "item.metadata.name in condition('RolloutComplete').message.split('Dependencies: ')[1].split(', ')"
      - { workloadsIn: self.metadata.namespace, where: item.metadata.name == self.metadata.name }

finalizers:
  - name: hypershift.openshift.io/finalizer
    kind: { group: hypershift.openshift.io, kind: HostedCluster }
    duty: delete the NodePools, the Cluster API objects, the endpoint services, the control plane and its namespace
    leaks: all of those, with their instances and load balancers
  - name: hypershift.openshift.io/finalizer
    kind: { group: hypershift.openshift.io, kind: NodePool }
    duty: delete the Machines and the pool's Secrets
    leaks: the Machines and their instances
  - name: hypershift.openshift.io/finalizer
    kind: { group: hypershift.openshift.io, kind: HostedControlPlane }
    duty: delete what the guest made in the cloud
    leaks: the default security group, and the guest's load balancers, volumes, DNS records and registry storage
  - name: hypershift.io/aws-oidc-discovery
    duty: delete the OIDC documents
    leaks: the cluster's objects in the OIDC bucket
  - name: hypershift.io/gcp-oidc-discovery
    duty: delete the OIDC documents
    leaks: the cluster's objects in the OIDC bucket
  - name: openshift.io/destroy-cluster
    duty: delete the cluster's network and IAM roles
    leaks: the VPC and the IAM roles
    releasedBy: the `hypershift destroy` command, which must be run again
    hasNoController: true
  - name: hypershift.openshift.io/dedicated-request-serving-scheduler
    duty: free the dedicated request-serving nodes
    leaks: a placeholder Deployment and its ConfigMaps
  - name: hypershift.openshift.io/karpenter-finalizer
    duty: terminate the instances that Karpenter made
    leaks: those instances
  - name: hypershift.openshift.io/component-finalizer
    duty: keep the Machine controllers running until the Machines are gone
    leaks: the instances, which nothing is left to terminate
  - name: hypershift.openshift.io/hypershift-operator-finalizer
    duty: delete the VPC endpoint service
    leaks: the endpoint service, which then keeps its load balancer from being deleted
  - name: hypershift.openshift.io/control-plane-operator-finalizer
    duty: delete the VPC endpoint, its security group and its DNS records
    leaks: those three, which then keep the VPC from being deleted
  - name: hypershift.openshift.io/gcp-private-service-connect
    duty: delete the service attachment
    leaks: the service attachment
  - name: hypershift.openshift.io/gcp-psc-customer
    duty: delete the Private Service Connect endpoint
    leaks: the endpoint and its DNS records
  - name: hypershift.openshift.io/azure-pls-cleanup
    duty: delete the Private Link service
    leaks: the Private Link service
  - name: hypershift.openshift.io/azure-private-link-service
    duty: delete the private endpoint
    leaks: the endpoint and its DNS records
  - name: hypershift.openshift.io/azure-pls-endpoint-cleanup
    duty: delete the private endpoint
    leaks: the endpoint and its DNS records

codes:
  endpoint-connected:
    title: Endpoint still connected
    meaning: In a preflight, a VPC endpoint that is not the cluster's is connected to its endpoint service.
    cause: That endpoint
    advice: Ask its owner to delete it first. Once the deletion has begun, Force Endpoint Cleanup can reject the connection.
  no-workers:
    title: No workers
    meaning: A hosted cluster cannot finish without workers, and asks for none. Always `info`.
    cause: The NodePool
    advice: Give a NodePool of the cluster at least two replicas.

advice:
  - code: node-never-joined
    when: has(self.metadata.annotations) && 'hypershift.openshift.io/nodePool' in self.metadata.annotations
    instead: true
    text: Read the instance's console log. Check that it reaches the HostedCluster's ignition endpoint and API server, and that its certificate request is approved in the hosted cluster.
    url: https://hypershift.pages.dev/how-to/aws/troubleshooting/debug-nodes/
  - match: (?i)(?:higher|greater) than.{0,40}(?:control ?plane|cluster) version|minor version.{0,60}(?:not supported|not compatible|skew)
    kind: NodePool
    text: No retry mends a version skew. Upgrade the HostedCluster first, or set this NodePool's spec.release.image to a release that it allows.
    url: &skew https://hypershift.pages.dev/reference/versioning-support/#version-skew-policy
  - match: (?i)(?:latest|minimum) version supported
    kind: [HostedCluster, NodePool]
    text: This HyperShift operator does not support that release. Upgrade the operator, or set spec.release.image to one that it supports.
    url: https://hypershift.pages.dev/reference/versioning-support/#ho
  - match: NodePool minor version \S+ is less than (\d+\.\d+)
    text: This pool is too far behind its control plane. Set its spec.release.image to a release of $1 or later.
    url: *skew
  - kind: HostedCluster
    match: AdminAckRequired
    instead: true
    text: In the hosted cluster, move off the APIs that the next release removes. Then, there too, set the key from ConfigMap openshift-config-managed/admin-gates to "true" in openshift-config/admin-acks.
    url: https://github.com/openshift/enhancements/blob/master/enhancements/update/upgrades-blocking-on-ack.md
  - kind: HostedCluster
    code: upgrade-refused
    when: condition('Progressing').reason == 'Blocked'
    text: In the hosted cluster, meet the precondition that `oc adm upgrade` names. Or put the HostedCluster's spec.release.image back to the release that runs.
    url: https://hypershift.pages.dev/how-to/upgrades/#hostedcluster
  - kind: HostedCluster
    code: finalizer-held
    when: self.metadata.finalizers == ['openshift.io/destroy-cluster']
    instead: true
    text: The operator has finished, and this finalizer is the destroy command's own. Run `hypershift destroy cluster` or `hcp destroy cluster` again, which also removes what it made in the cloud.
  - kind: [HostedCluster, HostedControlPlane]
    match: 'Remaining resources: ([\w,-]+)'
    text: In the hosted cluster, see why these do not go ($1). A LoadBalancer Service or a volume waits for its cloud controller, which needs the cluster's cloud roles.
  - kind: HostedCluster
    code: controller-error
    match: ([\w-]+) deployment has \d+ unavailable replicas
    text: In the management cluster, look at the Pods of $1 in the control plane's namespace, ${self.metadata.namespace}-${self.metadata.name}. A dump that has that namespace shows the cause.
    url: &dump https://hypershift.pages.dev/how-to/troubleshooting-general/#dump-hostedcluster-resources-from-a-management-cluster
  - kind: HostedCluster
    code: cause-unknown
    when: condition('Available').status == 'True' && condition('ClusterVersionSucceeding').status == 'False' && self.status.version.history.all(h, h.state != 'Completed') && !has(self.metadata.deletionTimestamp)
    text: The hosted cluster's operators need workers. Check that a NodePool has replicas and that its Nodes have joined, then diagnose the hosted cluster itself.
    url: *dump
  - kind: HostedControlPlane
    code: controller-gone
    when: self.metadata.finalizers == ['hypershift.openshift.io/karpenter-finalizer']
    text: If AutoNode was turned off, its operator does not come back. Check that none of its instances still runs, then release the finalizer.
  - kind: NodePool
    match: HostedCluster\S* \\*"[^"]+" not found
    when: has(self.metadata.deletionTimestamp)
    instead: true
    text: Its HostedCluster is gone. Check that none of the pool's instances still runs, then release the finalizer.
  - kind: NodePool
    match: (?i)failed to generate payload
    text: Correct the MachineConfig that the error names, in the ConfigMaps of the NodePool's spec.config. The log of ignition-server has the whole error.
    url: https://hypershift.pages.dev/how-to/automated-machine-management/configure-machines/
  - kind: AgentMachine
    match: NoSuitableAgents
    instead: true
    text: No free Agent fits. In the HostedCluster's agent namespace, boot or approve a host, and check that it passes its validations and matches the NodePool's spec.platform.agent.agentLabelSelector.
    url: https://hypershift.pages.dev/how-to/agent/create-agent-cluster/#adding-agents
  - kind: AWSEndpointService
    code: permission-denied
    text: The endpoint service is made with the HyperShift operator's private link credentials, and the endpoint with the cluster's controlPlaneOperatorARN role. Allow the action for the one whose condition fails.
    url: https://hypershift.pages.dev/how-to/aws/deploy-aws-private-clusters/
  - kind: HostedCluster
    match: (?i)OIDC.{0,120}AccessDenied
    text: Let the credentials in the operator's Secret hypershift-operator-oidc-provider-s3-credentials write and delete objects in the OIDC bucket.
  - kind: '*Machine'
    code: invalid-configuration
    when: "!has(self.metadata.deletionTimestamp) && self.metadata.annotations['hypershift.openshift.io/nodePool'] != ''"
    instead: true
    text: Correct spec.platform of the NodePool ${self.metadata.annotations['hypershift.openshift.io/nodePool']}. HyperShift writes the machine templates from it.

keeps:
  - annotations:
      - hypershift.openshift.io/cluster
      - hypershift.openshift.io/nodePool
      - hypershift.openshift.io/destroy-grace-period
  - kinds:
      - { group: hypershift.openshift.io, kind: HostedCluster }
      - { group: hypershift.openshift.io, kind: HostedControlPlane }
      - { group: hypershift.openshift.io, kind: NodePool }
    paths:
      - spec.pausedUntil
      - spec.dns
      - spec.issuerURL
      - spec.olmCatalogPlacement
      - spec.platform.aws.rolesRef
      - spec.platform.aws.resourceTags
      - spec.configuration.proxy
  - { kinds: [{ group: hypershift.openshift.io, kind: AWSEndpointService }], paths: [spec.resourceTags] }
