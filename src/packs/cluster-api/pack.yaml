apiVersion: refloat/v1
kind: Pack
name: cluster-api
summary: Cluster, ClusterClass, control planes, Machines and their sets and pools, and address claims, in v1beta1 and v1beta2, with any provider
needs: [kubernetes]
runsIn:
  [capi-system, capi-kubeadm-bootstrap-system, capi-kubeadm-control-plane-system, capa-system, capz-system, capg-system,
   capv-system, capo-system, capm3-system]
alsoReads:
  [infrastructure.cluster.x-k8s.io, bootstrap.cluster.x-k8s.io, controlplane.cluster.x-k8s.io, ipam.cluster.x-k8s.io,
   kubevirt.io, cdi.kubevirt.io, metal3.io, agent-install.openshift.io]

kinds:
  - group: cluster.x-k8s.io
    kind: Cluster
    shortNames: [cl]
    cluster: true
    limits: { installing: 1h, deleting: 40m, lifecycleHook: 1h }
    guest:
      secret: self.metadata.name + '-kubeconfig'
      key: value
      # Rancher writes localhost, which on the user's machine is some other cluster. For EKS, the host has a scheme.
      server: >-
        [self.spec.controlPlaneEndpoint].filter(e, e.host != 'localhost')
        .map(e, (e.host.startsWith('https://') ? '' : 'https://') + e.host + ':' + string(int(e.port)))
    needsKinds: [{ group: cluster.x-k8s.io, kind: Machine, namespace: self }]
    pause:
      when: self.spec.paused == true
      setting: 'spec.paused: true'
      field: [spec, paused]
      reachesMembers: true
      lift: { spec: { paused: false } }
    faults:
      - when: >-
          has(self.status.failureMessage) && condition('Ready').status == 'True' &&
          [get(self.spec.infrastructureRef.apiVersion.split('/')[0], self.spec.infrastructureRef.kind, self.metadata.namespace, self.spec.infrastructureRef.name)]
          .all(part, part.status.ready && !has(part.status.failureMessage))
        code: status-stale
        basis: proven
        text: is ready, and keeps the phase Failed from an error that has passed
        quote: self.status.failureMessage
        field: [status, failureMessage]
        advice: Nothing clears it. Remove status.failureReason and status.failureMessage with `kubectl edit --subresource=status`.
      - each: self.metadata.annotations.filter(key, key.startsWith('before-upgrade.hook.cluster.cluster.x-k8s.io/'))
        holds: upgrade
        code: hook-pending
        basis: proven
        text: has the annotation ${item}, and no upgrade begins until it is removed
        field: [metadata, annotations]
        advice: Have the hook's owner finish, or remove the annotation.
    waitsOn:
      - &class
        when: condition('TopologyReconciled').status != 'True'
        group: cluster.x-k8s.io
        kind: ClusterClass
        name: self.spec.topology.?classRef.name.orValue(self.spec.topology.?class.orValue(''))
        namespace: self.spec.topology.?classRef.namespace.orValue(self.spec.topology.?classNamespace.orValue(self.metadata.namespace))
      # A class that fails to reconcile shows nothing of it.
      - { <<: *class, when: "condition('TopologyReconciled').message.contains('ClusterClass is not')", awaited: true }
      - when: condition('TopologyReconciled').message.matches('(?i)extension')
        group: runtime.cluster.x-k8s.io
        kind: ExtensionConfig
    fields:
      spec.paused: With true, Cluster API leaves this Cluster and all its objects alone. That stops their deletion too.
  - group: cluster.x-k8s.io
    kind: ClusterClass
    plural: clusterclasses
    shortNames: [cc]
    read: whenLed
    conditions:
      VariablesReady: { healthy: 'True', decisive: true, meaning: 'Its variables, and those of its extensions, are valid.' }
      VariablesReconciled: { healthy: 'True', decisive: true, meaning: 'Its variables, and those of its extensions, are valid.' }
      RefVersionsUpToDate: { healthy: any, meaning: False means that it names its templates by an older API version. }
    waitsOn:
      - group: runtime.cluster.x-k8s.io
        kind: ExtensionConfig
        where: self.spec.patches.exists(p, p.external.exists(k, string(p.external[k]).endsWith('.' + item.metadata.name)))
  - group: runtime.cluster.x-k8s.io
    kind: ExtensionConfig
    scope: Cluster
    read: whenLed
    conditions:
      Discovered: { healthy: 'True', failure: true, meaning: The extension has answered with the hooks that it serves. }
    waitsOn: [{ workloadsIn: self.spec.clientConfig.service.namespace, certainty: likely }]
  - group: ipam.cluster.x-k8s.io
    kind: IPAddressClaim
    read: whenLed
    role: part
    limits: { gettingAddress: 10m }
    states:
      - { when: has(self.status.addressRef.name), phase: Bound, settled: true }
      - { phase: Pending, symptom: has had no address, since: self.metadata.creationTimestamp, limit: gettingAddress }
    waitsOn: [{ ref: self.spec.poolRef, when: '!has(self.status.addressRef.name)', awaited: true, missing: cause }]
    faults:
      # A provider that runs reports on the pool too, within seconds.
      - when: >-
          !has(self.status) && !has(self.metadata.deletionTimestamp) &&
          [get(self.spec.poolRef.apiGroup, self.spec.poolRef.kind, self.metadata.namespace, self.spec.poolRef.name)].all(pool, has(pool.spec) && !has(pool.status))
        code: unanswered
        basis: general
        unlessWaiting: true
        settlesIn: 20m
        text: has had no answer from the provider of ${self.spec.poolRef.kind} ${self.spec.poolRef.name}
        field: [spec, poolRef]
        advice: Check that the IPAM provider for ${self.spec.poolRef.kind} is installed, runs, and watches this namespace.
  - group: ipam.cluster.x-k8s.io
    kind: InClusterIPPool
    read: whenLed
  - { group: ipam.cluster.x-k8s.io, kind: GlobalInClusterIPPool, scope: Cluster, read: whenLed }
  - group: ipam.cluster.x-k8s.io
    kind: [InClusterIPPool, GlobalInClusterIPPool]
    role: part
    faults:
      - when: self.status.ipAddresses.free == 0
        code: quota-exceeded
        basis: proven
        text: has no free address, as all ${self.status.ipAddresses.total} are taken
        field: [status, ipAddresses]
        advice: Add addresses to spec.addresses, or delete the claims of Machines that are gone.
        url: https://github.com/kubernetes-sigs/cluster-api-ipam-provider-in-cluster
  - group: cluster.x-k8s.io
    kind: MachineDeployment
    shortNames: [md]
    pause: { when: self.spec.paused == true, setting: 'spec.paused: true', field: [spec, paused], lift: { spec: { paused: false } } }
  - { group: cluster.x-k8s.io, kind: MachineSet, shortNames: [ms] }
  - group: cluster.x-k8s.io
    kind: MachinePool
    shortNames: [mp]
    limits: { scaling: 1h }
    waitsOn:
      - { ref: self.spec.template.spec.infrastructureRef, awaited: true, missing: ignore }
      - { ref: self.spec.template.spec.bootstrap.configRef, awaited: true, missing: ignore }
  - { group: cluster.x-k8s.io, kind: [MachineDeployment, MachineSet, MachinePool], limits: { deleting: 40m } }
  - { group: cluster.x-k8s.io, kind: Machine, shortNames: [ma], limits: { provisioning: 40m, joining: 30m, deleting: 30m } }
  - { group: cluster.x-k8s.io, kind: MachineHealthCheck, shortNames: [mhc, mhcs], read: whenLed, role: part }
  - group: controlplane.cluster.x-k8s.io
    kind: KubeadmControlPlane
    shortNames: [kcp]
    # Both API versions: v1beta2 has conditions whose healthy value is False.
    conditions: &core
      Ready: { healthy: 'True', relayed: true, meaning: A summary of its other conditions. }
      Available: { healthy: 'True', relayed: true, meaning: Enough of it has been ready for long enough. }
      InfrastructureReady:
        healthy: 'True'
        relayed: true
        meaning: Repeats the Ready condition of the provider's object.
      ControlPlaneReady: { healthy: 'True', relayed: true, meaning: Repeats the control plane's Ready condition. }
      ControlPlaneAvailable:
        healthy: 'True'
        relayed: true
        meaning: Repeats the control plane's Available condition.
      ControlPlaneInitialized: { healthy: 'True', relayed: true, meaning: The API server has answered at least once. }
      BootstrapReady:
        healthy: 'True'
        relayed: true
        meaning: The data that a new instance boots with has been written.
      BootstrapConfigReady:
        healthy: 'True'
        relayed: true
        meaning: The data that a new instance boots with has been written.
      MachinesReady: { healthy: 'True', relayed: true, meaning: Every Machine is ready. }
      MachineSetReady: { healthy: 'True', relayed: true, meaning: The current MachineSet is ready. }
      WorkersAvailable:
        healthy: 'True'
        relayed: true
        meaning: Every MachineDeployment and MachinePool is available.
      WorkerMachinesReady: { healthy: 'True', relayed: true, meaning: Every worker Machine is ready. }
      ControlPlaneMachinesReady: { healthy: 'True', relayed: true, meaning: Every control plane Machine is ready. }
      NodeHealthy: { healthy: 'True', relayed: true, meaning: 'Its Node is ready, and under no pressure.' }
      NodeReady: { healthy: 'True', relayed: true, meaning: Its Node is ready. }
      HealthCheckSucceeded: { healthy: 'True', relayed: true, meaning: It passes its MachineHealthCheck. }
      RemoteConnectionProbe:
        healthy: 'True'
        relayed: true
        meaning: The management cluster can reach this cluster's API server.
      Resized: { healthy: 'True', busyFor: 1h, relayed: true, meaning: It has as many Machines as it should. }
      MachinesCreated: { healthy: 'True', meaning: Its Machines could be created from their templates. }
      TopologyReconciled:
        healthy: 'True'
        busyFor: 3h
        harmless: [MachineDeploymentsUpgradeDeferred, MachinePoolsUpgradeDeferred]
        meaning: Its objects match its ClusterClass and topology. An upgrade of workers may be deferred on purpose.
      ReplicasReady: { healthy: 'True', relayed: true, meaning: Every instance of the pool has a ready Node. }
      EtcdMemberHealthy: { healthy: 'True', subject: its etcd member, meaning: Its etcd member answers and has no alarm. }
      EtcdClusterHealthy: { healthy: 'True', meaning: 'Every etcd member answers, and each has a Machine.' }
      ControlPlaneComponentsHealthy: { healthy: 'True', meaning: The control plane's static Pods are ready. }
      CertificatesAvailable: { healthy: 'True', meaning: The cluster's certificates exist. }
      DrainingSucceeded: { healthy: 'True', meaning: Its Node has been emptied. }
      VolumeDetachSucceeded: { healthy: 'True', meaning: No volume is attached to its Node any more. }
      PreDrainDeleteHookSucceeded: { healthy: 'True', meaning: No pre-drain hook holds its deletion. }
      PreTerminateDeleteHookSucceeded: { healthy: 'True', meaning: No pre-terminate hook holds its deletion. }
      Deleting: { healthy: 'False', meaning: It is being deleted. The reason names the step. }
      Paused: { healthy: any, meaning: 'While True, its controller does nothing, not even delete it.' }
      RollingOut:
        healthy: 'False'
        busyFor: 2h
        relayed: true
        meaning: Machines are being replaced to match the spec.
      ScalingUp: { healthy: 'False', busyFor: 2h, meaning: Machines are being added. }
      ScalingDown: { healthy: 'False', busyFor: 2h, meaning: Machines are being removed. }
      Remediating: { healthy: 'False', busyFor: 2h, relayed: true, meaning: An unhealthy Machine is being replaced. }
      Updating: { healthy: 'False', busyFor: 2h, relayed: true, meaning: It is being updated in place. }
      APIServerPodHealthy: { healthy: 'True', subject: kube-apiserver, meaning: Its kube-apiserver Pod is ready. }
      ControllerManagerPodHealthy: { healthy: 'True', subject: kube-controller-manager, meaning: Its kube-controller-manager Pod is ready. }
      SchedulerPodHealthy: { healthy: 'True', subject: kube-scheduler, meaning: Its kube-scheduler Pod is ready. }
      EtcdPodHealthy: { healthy: 'True', subject: etcd, meaning: Its etcd Pod is ready. }
  - group: cluster.x-k8s.io
    kind: [Cluster, MachineDeployment, MachineSet, MachinePool, Machine]
    conditions: *core
  - { group: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, read: whenLed }

  # A provider's kinds need no entry: they are reached through the references in a Cluster or a Machine.
  - { group: infrastructure.cluster.x-k8s.io, kind: AWSCluster, shortNames: [awsc], read: whenLed }
  - { group: infrastructure.cluster.x-k8s.io, kind: AWSMachine, shortNames: [awsm], read: whenLed }
  - group: controlplane.cluster.x-k8s.io
    kind: AWSManagedControlPlane
    shortNames: [awsmcp]
    read: whenLed
    conditions:
      EKSControlPlaneReady: { healthy: 'True', meaning: The EKS cluster is active. }
      EKSControlPlaneCreating: { healthy: 'False', busyFor: 40m, meaning: AWS is creating the EKS cluster. }
      EKSControlPlaneUpdating: { healthy: 'False', busyFor: 90m, meaning: AWS is updating the EKS cluster. }
      EKSAddonsConfigured: { healthy: 'True', meaning: The add-ons are installed at the versions asked for. }
      IAMAuthenticatorConfigured: { healthy: 'True', meaning: The nodes' roles may log in to the cluster. }
  - group: controlplane.cluster.x-k8s.io
    kind: ROSAControlPlane
    read: whenLed
    conditions:
      ROSAControlPlaneValid: { healthy: 'True', decisive: true, meaning: The service accepts its spec. }
      ROSAControlPlaneUpgrading: { healthy: 'False', busyFor: 3h, meaning: An upgrade is scheduled or under way. }
  # The cloud runs these control planes, and their Cluster objects only repeat the endpoint.
  - group: infrastructure.cluster.x-k8s.io
    kind: ['*ManagedCluster', ROSACluster, '*ManagedMachinePool', ROSAMachinePool]
    waitsOn:
      - ref: get('cluster.x-k8s.io', 'Cluster', self.metadata.namespace, self.metadata.labels['cluster.x-k8s.io/cluster-name']).spec.controlPlaneRef
        when: '!has(self.metadata.deletionTimestamp)'
        missing: ignore
  - { group: '*cluster.x-k8s.io', kind: ['*Template', '*Identity', '*Class'], role: part }
  - { group: '*.cluster.x-k8s.io', kind: ['*ControlPlane', '?*Cluster'], limits: { deleting: 40m } }
  - { group: ['*.cluster.x-k8s.io', 'capi-provider.*'], kind: '?*Machine', limits: { deleting: 30m } }
  - group: [cluster.x-k8s.io, '*.cluster.x-k8s.io']
    kind: '*'
    limits: { gettingStatus: 30m }
    conditionsAlsoAt: [{ path: [status, v1beta2, conditions], relayed: true }]
    errors: [{ text: self.status.deprecated.v1beta1.failureMessage, terminal: true }]
    # It counts by its presence, whatever its value.
    pause:
      when: self.metadata.annotations['cluster.x-k8s.io/paused'] != null
      setting: the annotation cluster.x-k8s.io/paused
      field: [metadata, annotations, cluster.x-k8s.io/paused]
      lift: { metadata: { annotations: { cluster.x-k8s.io/paused: null } } }
  - group: '*'
    kind: '*'
    fields:
      metadata.annotations.cluster.x-k8s.io/managed-by: 'The provider ignores this object: something else makes, and must delete, its infrastructure.'
      metadata.annotations.pre-drain.delete.hook.machine.cluster.x-k8s.io/*: Deletion waits before the drain, with no timeout, until the hook's owner removes this.
      metadata.annotations.pre-terminate.delete.hook.machine.cluster.x-k8s.io/*: Deletion waits before it ends the instance, with no timeout, until the hook's owner removes this.
      spec.nodeDrainTimeout*: After this long, deletion gives up on the drain and goes on. Unset or 0 waits for ever.
      spec.nodeVolumeDetachTimeout*: After this long, deletion stops waiting for volumes to detach. Unset or 0 waits for ever.
      spec.deletion.nodeDrainTimeout*: After this long, deletion gives up on the drain and goes on. Unset or 0 waits for ever.
      spec.deletion.nodeVolumeDetachTimeout*: After this long, deletion stops waiting for volumes to detach. Unset or 0 waits for ever.
      spec.template.spec.nodeDrainTimeout*: After this long, deletion gives up on the drain and goes on. Unset or 0 waits for ever.
      spec.template.spec.nodeVolumeDetachTimeout*: After this long, deletion stops waiting for volumes to detach. Unset or 0 waits for ever.
      spec.template.spec.deletion.nodeDrainTimeout*: After this long, deletion gives up on the drain and goes on. Unset or 0 waits for ever.
      spec.template.spec.deletion.nodeVolumeDetachTimeout*: After this long, deletion stops waiting for volumes to detach. Unset or 0 waits for ever.
      spec.lifecycleHooks.preDrain: Deletion waits before the drain until each hook's owner removes it. Never remove EtcdQuorumOperator by hand.
      spec.lifecycleHooks.preTerminate: Deletion waits before it ends the instance until each hook's owner removes it.

finalizers:
  - name: cluster.cluster.x-k8s.io
    duty: delete the workers, then the control plane, then the infrastructure
    leaks: whatever is left of those, which may hang without the Cluster
  - name: machine.cluster.x-k8s.io
    duty: run the hooks, drain the Node, and delete the instance and the Node
    leaks: the Node and its undrained Pods, and perhaps the instance
  - name: cluster.x-k8s.io/machinedeployment
    duty: wait for the MachineSets to go
    leaks: nothing of its own
    leavesNothing: true
  - name: cluster.x-k8s.io/machineset
    duty: wait for the Machines to go
    leaks: nothing of its own
    leavesNothing: true
  - { name: machinepool.cluster.x-k8s.io, duty: delete the provider's pool and its Nodes, leaks: the Nodes }
  - { name: machinedeployment.topology.cluster.x-k8s.io, duty: delete the templates, leaks: the templates }
  - { name: machineset.topology.cluster.x-k8s.io, duty: delete the templates, leaks: the templates }
  - name: kubeadm.controlplane.cluster.x-k8s.io
    duty: delete the control plane's Machines after the workers
    leaks: those Machines
  - name: awsmachine.infrastructure.cluster.x-k8s.io
    duty: terminate the EC2 instance
    leaks: the instance, its load balancer entry and its bootstrap secret
  - name: awscluster.infrastructure.cluster.x-k8s.io
    duty: delete the cluster's network
    leaks: the load balancers, bastion, security groups, VPC and S3 bucket
  - name: awsmachinepool.infrastructure.cluster.x-k8s.io
    duty: delete the Auto Scaling group
    leaks: the group and its instances
  - { name: awsmanagedcontrolplane.controlplane.cluster.x-k8s.io, duty: delete the EKS cluster, leaks: the EKS cluster }
  - { name: awsmanagedmachinepools.infrastructure.cluster.x-k8s.io, duty: delete the EKS node group, leaks: the node group and its instances }
  - { name: awsfargateprofile.infrastructure.cluster.x-k8s.io, duty: delete the Fargate profile, leaks: the profile and its role }
  - { name: rosacontrolplane.controlplane.cluster.x-k8s.io, duty: delete the ROSA cluster, leaks: the ROSA cluster }
  - { name: rosamachinepools.infrastructure.cluster.x-k8s.io, duty: delete the ROSA node pool, leaks: the pool and its instances }

errorClasses:
  - code: invalid-configuration
    match: failed to generate JSON patches for
    examples: ['failed to generate patches for patch "registry": failed to generate JSON patches for "KubeadmControlPlaneTemplate": failed to calculate value: variable "registry" does not exist']
    nearMisses: ['failed to generate patches for patch "images": failed to call extension handler "generate.images"']

phrases:
  # Two controllers wrote the same conditions at once.
  noise: 'The condition \S+ was \w+ by a different process|failed to patch status conditions: timed out'
  routine: ^Connect(?:ed|ing)$

codes:
  remediation-blocked:
    title: Remediation blocked
    meaning: Too many Machines are unhealthy for any to be replaced.
    cause: The MachineHealthCheck

advice:
  - match: bootstrap-token-\w+\\?" not found
    kind: KubeadmConfig
    instead: true
    text: >-
      The join token has expired, and is not renewed. Remove spec.joinConfiguration.discovery.bootstrapToken.token
      from this KubeadmConfig to get a new one, then replace the instances that never joined. Outside a MachinePool, delete the Machine.
    url: https://github.com/kubernetes-sigs/cluster-api/pull/11520
  - kind: IPAddressClaim
    code: [quota-exceeded, unanswered]
    when: get(self.spec.poolRef.apiGroup, self.spec.poolRef.kind, self.metadata.namespace, self.spec.poolRef.name).status.ipAddresses.free > 0
    instead: true
    text: Pool ${self.spec.poolRef.name} has free addresses again, and older releases of its provider do not retry a claim. Delete its Machine, whose replacement makes a new claim.
    url: https://github.com/kubernetes-sigs/cluster-api-ipam-provider-in-cluster
  - match: is not yet the same as the ControlPlane version
    instead: true
    text: No Machine is made for a set whose version is not the control plane's. Let the upgrade reach this MachineDeployment, or set its version to the control plane's.
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/machineset-preflight-checks#controlplaneversionskew
  - match: (?i)version skew|higher than (?:the )?ControlPlane version
    kind: [Machine*, Cluster]
    text: No retry mends a version skew. Upgrade the control plane first, or set spec.template.spec.version of the workers back to its version.
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/machineset-preflight-checks
  - match: (?i)ControlPlaneIsStable
    text: No workers are made while the control plane is provisioning or upgrading. Finish that first.
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/machineset-preflight-checks
  - match: (?i)etcd members? .{0,120}(?:corresponding machine|do not match|not started)|too many learner members|unstarted member
    text: etcd has a member with no working Machine, which stops all scaling. In the workload cluster, find it with `etcdctl member list`. If no Machine is still joining as that member, remove it with `etcdctl member remove`.
    url: https://etcd.io/docs/v3.6/op-guide/runtime-configuration/#remove-a-member
  - match: (?i)could not establish a connection to (?:any|the) etcd|failed to connect to (?:the )?etcd|failed to create etcd client
    text: The controller reaches etcd by a port-forward to the Pod etcd-NODE. In the workload cluster, check that this Pod runs, and that the API server reaches its kubelet.
  - match: '(?i)(?:cluster is not reachable|cluster accessor|remote cluster).*x509: certificate signed by unknown authority'
    instead: true
    text: >-
      In the management cluster, the cluster's Secret NAME-kubeconfig has a CA that did not sign the API server's certificate. If
      the CA was changed, put the new one in NAME-ca and in that kubeconfig. If not, another server answers at that address.
    url: https://cluster-api.sigs.k8s.io/tasks/certs/using-custom-certificates
  - match: (?i)remote connection probe|cluster is not reachable|failed to create cluster accessor
    text: From the management cluster, check that spec.controlPlaneEndpoint of the Cluster answers, and that its Secret NAME-kubeconfig still has that address and a valid certificate.
    url: https://cluster-api.sigs.k8s.io/tasks/control-plane/kubeadm-control-plane#kubeconfig-management
  - match: (?i)failed to (?:generate|apply|calculate) patch|variables?\S* .{0,80}(?:not defined|required|invalid)
    kind: [Cluster, ClusterClass]
    text: Make spec.topology.variables of the Cluster agree with the variables and patches of its ClusterClass. Until then no change reaches its objects.
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/cluster-class/write-clusterclass
  - kind: ExtensionConfig
    text: Check that the Service in spec.clientConfig answers, and that spec.clientConfig.caBundle signs its certificate.
    url: https://cluster-api.sigs.k8s.io/tasks/experimental-features/runtime-sdk/implement-extensions
  - code: node-never-joined
    when: self.apiVersion.startsWith('cluster.x-k8s.io/')
    instead: true
    text: Read cloud-init's or Ignition's log on the instance's console. If the Node is in the workload cluster with no spec.providerID, install or mend the cloud controller manager there.
    url: https://cluster-api.sigs.k8s.io/user/troubleshooting#node-bootstrap-failures-when-using-cabpk-with-cloud-init
  - code: invalid-configuration
    when: self.apiVersion.startsWith('infrastructure.cluster.x-k8s.io/') && self.kind.endsWith('Machine') && !has(self.metadata.deletionTimestamp)
    text: Copy its ${self.kind}Template with that setting corrected, and point the owner's infrastructureRef to the copy. This machine cannot be changed.
    url: https://cluster-api.sigs.k8s.io/tasks/updating-machine-templates
  - when: has(self.status.failureReason) && self.apiVersion.contains('cluster.x-k8s.io/') && self.kind.endsWith('Machine')
    kind: '*Machine'
    aside: true
    text: status.failureReason is never cleared, and nothing is tried again. Once the cause is mended, delete the Machine, and its owner makes another.
  - code: [drain-stalled, budget-blocks-drain]
    kind: Machine
    when: self.apiVersion.startsWith('cluster.x-k8s.io/')
    text: In the workload cluster, give the Pods that are left another node, or loosen their budget. A node drain timeout on this Machine gives up on them.
    url: https://cluster-api.sigs.k8s.io/tasks/automated-machine-management/machine_deletions
  - code: volume-not-detached
    kind: Machine
    text: In the workload cluster, check the CSI controller and the VolumeAttachments of the Node. A volume detach timeout on this Machine ends the wait.
    url: https://cluster-api.sigs.k8s.io/tasks/automated-machine-management/machine_deletions
  - code: remediation-blocked
    text: Mend or delete enough Machines by hand, or raise the check's limit, which is spec.remediation.triggerIf, or spec.maxUnhealthy in v1beta1.
    url: https://cluster-api.sigs.k8s.io/tasks/automated-machine-management/healthchecking#remediation-short-circuiting
  - match: (?i)unsupported Kubernetes minor version update|addon.{0,80}version.{0,80}not supported
    text: EKS moves one minor version at a time, and never back. Set spec.version to the one that runs or the next, with versions in spec.addons that fit it.
    url: https://cluster-api-aws.sigs.k8s.io/topics/eks/cluster-upgrades
  - match: (?i)Namespace is not permitted to use|PrincipalUsageUnauthorized|Identity.{0,120}not allowed to be used in namespace
    text: Add this namespace to spec.allowedNamespaces of the identity.
    url: https://cluster-api-aws.sigs.k8s.io/topics/multitenancy#secure-access-to-identities
  - match: (?i)dry-run failed.*Template.*(?:immutable|cannot be modified)
    instead: true
    text: The provider's webhook must let the topology controller's dry run through, and this release does not. Upgrade the provider. No edit of the Cluster gets past it.
    url: https://cluster-api.sigs.k8s.io/developer/providers/contracts/infra-machine#inframachinetemplate-support-for-ssa-dry-run
  - match: (?i)MachineTemplate.{0,200}(?:immutable|cannot be modified)
    text: A machine template cannot be changed. Give the changed one a new name, and point the infrastructureRef of its MachineDeployment or control plane to it.
    url: https://cluster-api.sigs.k8s.io/tasks/updating-machine-templates
  - match: (?i)no VM image found
    text: >-
      There is no image for this Kubernetes version. Name an image in a new machine template, or choose a version that has one.
      A ClusterClass holds a second change of version back, so make it on the control plane too.
    url: https://capz.sigs.k8s.io/self-managed/custom-images
  - kind: '*Machine'
    match: EC2 instance state \\*"(?:terminated|shutting-down)\\*" is unexpected
    text: Read the instance's state reason in EC2. If it ended at launch, check that the provider's role may use the KMS key of its disk.
  - kind: Metal3Data
    code: quota-exceeded
    text: Add addresses to the IPPool that the error names. If this error then stays, delete the Machine, whose replacement asks again.
  - kind: Machine
    code: crash-loop
    when: "'cluster.x-k8s.io/control-plane' in self.metadata.labels"
    text: >-
      In the workload cluster, read the last log of that static Pod in kube-system, or use `crictl logs` on the node. If it refuses
      a flag, correct that in the control plane's spec.kubeadmConfigSpec.
    url: https://cluster-api.sigs.k8s.io/user/troubleshooting#node-bootstrap-failures-when-using-cabpk-with-cloud-init

keeps:
  - annotations:
      - cluster.x-k8s.io/*
      - pre-drain.delete.hook.machine.cluster.x-k8s.io/*
      - pre-terminate.delete.hook.machine.cluster.x-k8s.io/*
      - before-upgrade.hook.cluster.cluster.x-k8s.io/*
      - runtime.cluster.x-k8s.io/pending-hooks
      - metal3.io/BareMetalHost
    flags: [--namespace, --watch-filter]
  - kinds: [{ group: infrastructure.cluster.x-k8s.io, kind: AWSCluster }]
    paths: [spec.network.securityGroupOverrides, spec.network.*.tags, spec.additionalTags]
  - { kinds: [{ group: cluster.x-k8s.io, kind: Cluster }], paths: [spec.topology.class, spec.topology.classNamespace] }
  - { kinds: [{ group: cluster.x-k8s.io, kind: ClusterClass }], paths: [spec.patches.external.*Extension] }
  - { kinds: [{ group: runtime.cluster.x-k8s.io, kind: ExtensionConfig }], paths: [spec.clientConfig.service, status.handlers] }
  - { kinds: [{ group: cluster.x-k8s.io, kind: MachinePool }], paths: [spec.providerIDList] }
