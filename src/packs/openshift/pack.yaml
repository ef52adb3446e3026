apiVersion: refloat/v1
kind: Pack
name: openshift
summary: ClusterVersion, ClusterOperator, IngressController, Machine API, MachineConfigPool, Proxy
needs: [kubernetes]
alsoReads: [operator.openshift.io, imageregistry.operator.openshift.io]

kinds:
  - group: config.openshift.io
    kind: ClusterVersion
    scope: Cluster
    cluster: true
    limits: { installing: 1h30m, upgrading: 3h }
    controller: { namespace: openshift-cluster-version, deployment: cluster-version-operator }
    faults:
      - each: self.spec.overrides.filter(o, o.unmanaged)
        holds: upgrade
        code: unmanaged
        basis: stopped
        text: marks ${item.kind} ${item.name} unmanaged in spec.overrides, so every upgrade is refused
        field: [spec, overrides]
        advice: Remove the override. Whatever was changed by hand in that object is then reverted.
      # Its other reasons repeat an operator's, or the overrides.
      - each: >-
          self.status.conditions.filter(c, c.status == 'False' &&
          (c.type in ['UpgradeableAdminAckRequired', 'UpgradeableDeletesInProgress'] ||
          c.type == 'Upgradeable' && c.reason in ['AdminAckRequired', 'ResourceDeletesInProgress']))
        holds: upgrade
        code: upgrade-refused
        basis: proven
        severity: warning
        text: refuses an upgrade to another minor version
        quote: "item.reason + ': ' + item.message"
        field: [status, conditions]
        advice: Upgrades within this minor version are not held.
    needsKinds:
      - { group: config.openshift.io, kind: ClusterOperator }
      - { group: machineconfiguration.openshift.io, kind: MachineConfigPool }
      - { group: '', kind: Node }
      - { group: machine.openshift.io, kind: Machine, namespace: openshift-machine-api }
    otherConditions: []
    conditions:
      Available: { healthy: 'True', relayed: true, meaning: The install has finished. It stays True in upgrades. }
      Failing:
        healthy: 'False'
        relayed: true
        meaning: The release cannot be applied. Unknown means that an operator is slow.
      Progressing: { healthy: 'False', busyFor: 3h, relayed: true, meaning: A release is being applied. }
      ReleaseAccepted:
        healthy: 'True'
        meaning: The requested release was fetched, verified, and passed its preconditions.
      Invalid: { healthy: 'False', decisive: true, meaning: The spec is not valid. }
      RetrievedUpdates: { healthy: any, meaning: The list of updates could be fetched. False does no harm. }
      Upgradeable: { healthy: any, meaning: False blocks only upgrades to another minor version. }
    fields:
      spec.overrides: Each unmanaged entry stops the cluster-version operator from writing one object of the release,
        and blocks minor upgrades. An entry must match exactly.
      spec.desiredUpdate: Starts an upgrade to this release. If it is refused, ReleaseAccepted turns False and Progressing stays False.
  - group: config.openshift.io
    kind: ClusterOperator
    scope: Cluster
    shortNames: [co]
    # In an install they all start at once, and each fails until what it needs is there.
    limits: { firstReport: 2h, startingInInstall: 50m, rebootingAllNodes: 6h }
    parent: &version { group: config.openshift.io, kind: ClusterVersion }
    faults:
      - when: condition('Upgradeable').status == 'False'
        holds: upgrade
        code: upgrade-refused
        basis: proven
        severity: warning
        text: refuses an upgrade to another minor version with Upgradeable=False
        quote: "condition('Upgradeable').reason + ': ' + condition('Upgradeable').message"
        field: [status, conditions]
        advice: Meet that precondition. Upgrades within this minor version are not held.
    otherConditions: []
    conditions:
      Available:
        healthy: 'True'
        failure: true
        harmless: [Unmanaged]
        meaning: Its component works. False needs attention at once, in an upgrade too.
      Degraded: { healthy: 'False', meaning: Its component has not been as it should for some minutes. }
      Failing: { healthy: 'False', meaning: The former name of Degraded. }
      Progressing: { healthy: 'False', busyFor: 90m, meaning: It is rolling out a change. }
      Upgradeable: { healthy: any, meaning: False blocks only upgrades to another minor version. }
  - { group: config.openshift.io, kind: Proxy, scope: Cluster }
  - { group: config.openshift.io, kind: Infrastructure, scope: Cluster, read: whenLed }
  - group: operator.openshift.io
    kind: IngressController
    read: whenLed
    conditions:
      Available: { healthy: 'True', relayed: true, meaning: 'Its routers, load balancer and DNS records are there.' }
      Degraded: { healthy: 'False', relayed: true, meaning: One of its other conditions has been bad for too long. }
      CanaryChecksSucceeding: { healthy: 'True', failure: true, meaning: A test route answers through the routers. }
      Admitted: { healthy: 'True', decisive: true, meaning: 'Its spec is valid, and its domain is its own.' }
      DeploymentAvailable: { healthy: 'True', relayed: true, meaning: Enough routers are ready. }
      LoadBalancerReady: { healthy: 'True', harmless: [NoLoadBalancer], meaning: The routers' Service has an address. }
      DNSReady: { healthy: 'True', harmless: [NoDNSZones, UnmanagedDNS, UnmanagedLoadBalancerDNS], meaning: The wildcard record is in every zone. }
    waitsOn:
      - { group: apps, kind: Deployment, namespace: "'openshift-ingress'", name: "'router-' + self.metadata.name", missing: ignore }
      - { group: '', kind: Service, namespace: "'openshift-ingress'", name: "'router-' + self.metadata.name", missing: ignore }
      - { group: ingress.operator.openshift.io, kind: DNSRecord, name: "self.metadata.name + '-wildcard'", missing: ignore }
    faults:
      - when: >-
          condition('CanaryChecksSucceeding').status == 'False' && self.status.availableReplicas > 0 &&
          !self.status.conditions.exists(c, c.type in ['LoadBalancerReady', 'DNSReady'] && c.status == 'False' && c.reason.matches('Fail|Pending|NotFound')) &&
          !condition('CanaryChecksSucceeding').message.matches('x509|no such host|proxyconnect')
        code: network-error
        basis: specific
        unlessWaiting: true
        settlesIn: 20m
        since: condition('CanaryChecksSucceeding').lastTransitionTime
        text: has running routers, but its test route does not answer through them
        quote: condition('CanaryChecksSucceeding').message
        field: [status, conditions]
  - group: ingress.operator.openshift.io
    kind: DNSRecord
    read: whenLed
    errors:
      - text: self.status.zones.map(z, z.conditions.filter(c, c.type == 'Failed' && c.status == 'True' || c.type == 'Published' && c.status == 'False').map(c, c.message).join('; '))
  # The operators of static Pods copy each revision to one node after another with an installer Pod.
  - group: operator.openshift.io
    kind: [Etcd, KubeAPIServer, KubeControllerManager, KubeScheduler]
    scope: Cluster
    read: whenLed
    errors:
      - text: self.status.nodeStatuses.filter(n, n.?lastFailedRevision.orValue(0) > n.?currentRevision.orValue(0)).map(n, 'The installer of revision ' + string(int(n.lastFailedRevision)) + ' failed on ' + n.nodeName + '. ' + n.lastFailedRevisionErrors.join(' '))
    waitsOn:
      - group: ''
        kind: Node
        name: self.status.nodeStatuses.filter(n, n.?currentRevision.orValue(0) < self.status.latestAvailableRevision).map(n, n.nodeName)
        missing: ignore
  - group: '*operator.openshift.io'
    kind: '*'
    role: part
    parent: *version
    pause:
      when: self.spec.managementState == 'Unmanaged'
      code: unmanaged
      setting: 'spec.managementState: Unmanaged'
      field: [spec, managementState]
      lift: { spec: { managementState: Managed } }
  - group: machine.openshift.io
    kind: Machine
    constant: MAPI_MACHINE
    # For etcd's hook a new member joins, and the static Pods then roll out on every control plane node.
    limits: { provisioning: 30m, deleting: 30m, etcdHook: 1h }
    conditionsAlsoAt: [{ path: [status, providerStatus, conditions] }]
    otherConditions: []
    conditions:
      InstanceExists: { healthy: 'True', meaning: The cloud has its instance. }
      Drained: { healthy: 'True', meaning: Its Node has been emptied. }
      Drainable: { healthy: any, meaning: 'False while it has a pre-drain hook, as every control plane Machine does.' }
      Terminable: { healthy: any, meaning: False while it has a pre-terminate hook. }
  - group: machine.openshift.io
    kind: MachineSet
    constant: MAPI_MACHINE_SET
    limits: { creatingMachines: 15m }
    members: [{ group: machine.openshift.io, kind: Machine, owned: true }]
  - { group: machine.openshift.io, kind: ControlPlaneMachineSet, read: whenLed }
  - group: machine.openshift.io
    kind: [Machine, MachineSet, ControlPlaneMachineSet]
    controller: { namespace: openshift-machine-api, deployment: machine-api-controllers }
    parent:
      - { group: machine.openshift.io, kind: MachineSet, name: 'self.metadata.ownerReferences[0].name' }
      - *version
  - group: machineconfiguration.openshift.io
    kind: MachineConfigPool
    scope: Cluster
    shortNames: [mcp]
    # Pools are paused on purpose for a canary or a two-step upgrade, but seldom for long.
    limits: { updating: 30m, updatingEachNode: 20m, pausedWithUpdatePending: 12h }
    parent: *version
    controller: { namespace: openshift-machine-config-operator, deployment: machine-config-controller }
    pause: { when: self.spec.paused == true, setting: 'spec.paused: true', field: [spec, paused], lift: { spec: { paused: false } } }
    otherConditions: []
    conditions:
      Updated: { healthy: any, meaning: Every node has the current configuration. }
      Updating:
        healthy: any
        meaning: A node is being updated. With Updated also False, the pool is paused or degraded.
      Degraded: { healthy: 'False', relayed: true, meaning: One of the other Degraded conditions is True. }
      NodeDegraded: { healthy: 'False', meaning: A node cannot apply the configuration. }
      RenderDegraded: { healthy: 'False', decisive: true, meaning: The MachineConfigs cannot be merged into one. }
      ImageBuildDegraded: { healthy: 'False', meaning: The nodes' image cannot be built. }
      PinnedImageSetsDegraded: { healthy: 'False', meaning: The pinned images cannot be fetched. }
    fields:
      spec.paused: With true, the pool's Nodes take no new configuration. A paused master pool stalls an upgrade.
  - { group: '', kind: Node, parent: *version }
  - group: config.openshift.io
    kind: Proxy
    fields:
      spec.noProxy: Hosts that are reached direct. Workloads need status.noProxy, which adds the cluster's own networks.
  - group: '*'
    kind: '*'
    fields:
      metadata.annotations.config.openshift.io/inject-proxy: Gives these containers the cluster's proxy, but only in a
        manifest that the cluster-version operator or a CSI operator applies. On a live object it does nothing.

finalizers:
  - name: machine.machine.openshift.io
    duty: run the hooks, drain the Node, and delete the instance and the Node
    leaks: the instance and its Node

codes:
  alert-firing:
    title: Alert firing
    meaning: An operator is in trouble, and only an alert in the dump says why.
    cause: The ClusterOperator
  node-degraded:
    title: Node degraded
    meaning: A node cannot apply its machine configuration.
    cause: The Node
    advice: Read the log of the node's machine-config-daemon, and put right what it names.
  proxy-bypassed:
    title: Proxy bypassed
    meaning: A `NO_PROXY` entry sends a call around the proxy, and it fails.
    cause: The Proxy or the Deployment, whichever has the entry
  proxy-missing:
    title: Proxy missing
    meaning: A controller dials out directly, as it lacks the cluster's proxy. With no log it is inferred, and is a `warning`.
    cause: Its Deployment
  rollout-hidden:
    title: Rollout not reported
    meaning: An operator reports `Progressing=False` while an operand rolls out.
    cause: The ClusterOperator
  status-false:
    title: Status is wrong
    meaning: An operator reports `Available=True` while an operand has no Pod.
    cause: The ClusterOperator
    advice: Do not rely on the operator's status. Find out why the operand's Pods do not run.
  upgrade-refused:
    title: Upgrade refused
    meaning: A release was not accepted.
    cause: The ClusterVersion, or the operator that objects
    noun: a refusal of the upgrade
    advice: Meet the precondition that is named, or go back to the present version with `oc adm upgrade --clear`.

advice:
  - kind: Machine
    when: self.apiVersion.startsWith('machine.openshift.io/') && self.status.phase == 'Failed' && self.metadata.?ownerReferences.orValue([]).exists(o, o.kind == 'MachineSet')
    aside: true
    text: A failed Machine is never tried again. Mend the cause, which may be in its MachineSet, then delete it.
    command: [delete]
    url: &failed https://github.com/openshift/machine-api-operator/blob/main/docs/user/TroubleShooting.md#a-machine-is-listed-as-failed
  - kind: Machine
    when: self.apiVersion.startsWith('machine.openshift.io/') && self.status.phase == 'Failed' && !self.metadata.?ownerReferences.orValue([]).exists(o, o.kind == 'MachineSet')
    aside: true
    text: A failed Machine is never tried again, and no MachineSet replaces this one. Save it before you delete it. If it is of the control plane, check etcd's quorum and remove its member first.
    url: *failed
  - kind: IngressController
    when: self.status.availableReplicas == 0
    code: [controller-error, network-error, cause-unknown]
    instead: true
    text: No router is available. Look at the Pods of router-${self.metadata.name} in openshift-ingress, which need workers that fit spec.nodePlacement.
  - match: (?i)canary route checks.*fail
    kind: [IngressController, ClusterOperator]
    text: >-
      Check that *.apps resolves to the load balancer, and that it forwards ports 80 and 443 to the nodes where the
      router Pods run. If those are control plane nodes, add them to the balancer. Or, in a cluster with workers, set
      spec.mastersSchedulable of Scheduler cluster to false and delete the Pods.
    url: https://github.com/okd-project/okd/issues/141
  - match: (?i)fsync duration|slow fdatasync|disk metrics exceeded|etcdHighFsyncDurations
    text: etcd's disk is too slow. Move the control plane nodes to SSDs that nothing else uses, so that 99% of syncs take under 10 ms.
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdHighFsyncDurations.md
  - match: etcdDatabaseQuotaLowSpace
    text: etcd is nearly full, and takes no writes once it is. Defragment one member at a time, and find the kind of object that fills it.
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdDatabaseQuotaLowSpace.md
  - match: \d of \d members are available, (\S+) (?:is unhealthy|has not started)
    aside: true
    text: Bring etcd on $1 back. Only if that node is gone for good, remove its member with `etcdctl member remove` before you replace it.
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-etcd-operator/etcdMembersDown.md
  - match: (?:content|mode) mismatch for file:? \\*"?([^\s"\\]+)
    text: $1 was changed on the node by hand. Put it back, or create /run/machine-config-daemon-force there, and the daemon writes it anew and reboots the node.
    url: https://github.com/openshift/machine-config-operator/blob/main/docs/MachineConfigDaemon.md#recovering-from-config-drift
  - match: (rendered-[\w.-]+)\\*" not found
    instead: true
    text: >-
      The node boots from $1, which the cluster lacks. Set its currentConfig and desiredConfig annotations to the
      pool's spec.configuration.name, and create /run/machine-config-daemon-force on it. It reboots, so take one node at a time.
    url: https://github.com/okd-project/okd/issues/963
  - match: (?i)expected target osImageURL|failed to update OS|error running rpm-ostree
    text: The node could not move to its new OS image. Run `rpm-ostree status` there, remove any layered package or override, and check that it can pull the image.
    url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigDaemonPivotError.md
  - match: (?i)unreconcilable|parsing Ignition config|failed to render configuration
    text: No retry mends this. Delete or correct the MachineConfig that brought the change, never a rendered one, and the pool renders again.
    url: https://github.com/openshift/machine-config-operator/blob/main/docs/MachineConfigDaemon.md#supported-vs-unsupported-ignition-config-changes
  - code: [drain-stalled]
    kind: Node
    text: The log of machine-config-controller names the Pod that does not go. A disruption budget usually holds it, so add a replica, or delete the Pod if it may stop.
    url: https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerDrainError.md
  - match: AdminAckRequired
    text: Move off the APIs that the next release removes. Then set the key from ConfigMap openshift-config-managed/admin-gates to "true" in openshift-config/admin-acks.
    url: https://github.com/openshift/enhancements/blob/master/enhancements/update/upgrades-blocking-on-ack.md
  - match: upgradeable-to annotation|MissingUpgradeableAnnotation
    text: Update the cloud roles for the new release, then set the annotation cloudcredential.openshift.io/upgradeable-to on CloudCredential cluster.
    url: https://github.com/openshift/cloud-credential-operator/blob/master/docs/mode-manual-creds.md#upgrades
  - match: (?i)IncompatibleOperatorsInstalled|maxOpenShiftVersion
    text: Upgrade or remove the operators that it lists, then ask for the upgrade again.
    url: https://github.com/openshift/enhancements/blob/master/enhancements/olm/max-openshift-versions-for-operators.md
  - match: (?i)unable to verify sha256|signatures? .{0,60}(?:not|unable)|update cannot be verified
    kind: ClusterVersion
    text: The release's signature was not found. In a disconnected cluster, apply the signature ConfigMap that the mirroring made.
    url: https://github.com/openshift/enhancements/blob/master/enhancements/oc/mirroring-release-image-signatures.md
  - match: (?i)storage backend not configured|StorageNotConfigured
    text: Set spec.storage in Config.imageregistry.operator.openshift.io cluster, or set its spec.managementState to Removed if the cluster needs no registry.
    url: https://github.com/openshift/cluster-image-registry-operator#registry-resource
  - match: (?i)ImagePrunerDegraded|ImagePrunerJobFailed
    kind: [ClusterOperator, ImagePruner, ClusterVersion]
    text: Delete the failed image-pruner Jobs in openshift-image-registry. If the registry is removed, set spec.suspend on ImagePruner cluster.
  - kind: PodDisruptionBudget
    code: budget-blocks-drain
    when: self.metadata.name.endsWith('guard-pdb') && self.metadata.namespace.startsWith('openshift-') || self.metadata.name == 'etcd-quorum-guard'
    instead: true
    text: This budget keeps the control plane's quorum, so neither loosen it nor delete its Pod. Mend the member on the other control plane node whose guard Pod is not ready.
  - kind: PodDisruptionBudget
    code: budget-blocks-drain
    when: self.metadata.name.startsWith('kubevirt-disruption-budget')
    instead: true
    text: The Pod is a virtual machine that has not migrated. See why in its VirtualMachineInstance's LiveMigratable condition, or shut it down. Deleting the Pod stops the machine.
  - kind: PodDisruptionBudget
    code: budget-blocks-drain
    when: self.metadata.namespace == 'openshift-image-registry'
    text: The registry's operator puts this budget back. If its storage can be shared, set spec.replicas to 2 in Config.imageregistry.operator.openshift.io cluster.
    url: https://github.com/openshift/cluster-image-registry-operator#registry-resource
  - kind: APIService
    when: self.spec.service.namespace in ['openshift-apiserver', 'openshift-oauth-apiserver', 'openshift-operator-lifecycle-manager', 'openshift-monitoring']
    instead: true
    text: This API is part of OpenShift, so do not delete it. Look at the Pods behind the Service ${self.spec.service.namespace}/${self.spec.service.name}, and at the network from the control plane nodes to them.
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAggregatedAPIErrors.md
  - match: No CNI configuration file in /etc/kubernetes/cni/net\.d
    code: node-not-ready
    instead: true
    text: The node's network Pods are not up. Read the logs of its ovnkube-node or sdn Pod, and of its multus Pod.
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-network-operator/NodeWithoutOVNKubeNodePodRunning.md
  - kind: ClusterVersion
    match: Cluster operator ([\w-]+) is (?:not available|degraded)
    code: [controller-error, cause-unknown]
    text: The cause is in ClusterOperator $1. Collect it with `oc adm inspect clusteroperator/$1`, and diagnose that.
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterOperatorDown.md
  - kind: Proxy
    code: certificate-error
    instead: true
    text: Put the proxy's CA under the key ca-bundle.crt of a ConfigMap in openshift-config, and name that in spec.trustedCA. The nodes may reboot.
  - match: 'pinging container registry (\S+?):? .*x509: certificate signed by unknown'
    when: self.metadata.namespace.startsWith('openshift-')
    instead: true
    text: The nodes do not trust $1. Add its CA to the ConfigMap that spec.additionalTrustedCA of Image.config.openshift.io cluster names, under the registry's host name.
  - match: 'https://(?:oauth-openshift|console-openshift-console|canary-openshift-ingress-canary)\.\S+ .*x509: certificate has expired'
    instead: true
    text: The routers' wildcard certificate has expired. Renew the Secret in openshift-ingress that spec.defaultCertificate of IngressController default names.
  - kind: Pod
    code: crash-loop
    match: (?i)failed to recover v3 backend|snapshot file doesn't exist|wal.{0,40}(?:corrupt|crc mismatch)
    when: self.metadata.namespace == 'openshift-etcd'
    text: This member's data is damaged. While the other members have a quorum, take a backup, then replace this one member. Do not restore the whole cluster.
  - kind: CredentialsRequest
    code: [credentials-refused, permission-denied]
    text: Put a working key in the root Secret in kube-system, such as aws-creds, azure-credentials or gcp-credentials. The operator makes the other credentials from it.
    url: https://github.com/openshift/cloud-credential-operator#credentials-root-secret-formats
  - kind: Pod
    match: (?i)/manifests/.{0,200}Read-only file system
    when: self.metadata.namespace == 'openshift-cluster-version'
    text: The Pod was admitted under a constraint that forces a read-only root, which its annotation openshift.io/scc names. Turn readOnlyRootFilesystem off there, or lower that constraint's priority.
  - kind: Job
    code: run-failed
    when: self.metadata.namespace == 'openshift-image-registry' && self.metadata.name.startsWith('image-pruner')
    aside: true
    text: If the registry is removed, set spec.suspend on ImagePruner cluster, or the next Job fails too.

keeps:
  - annotations:
      - machineconfiguration.openshift.io/state
      - machineconfiguration.openshift.io/reason
      - machineconfiguration.openshift.io/currentConfig
      - machineconfiguration.openshift.io/desiredConfig
      - machineconfiguration.openshift.io/desiredDrain
      - machineconfiguration.openshift.io/lastAppliedDrain
      - machine.openshift.io/machine
      - config.openshift.io/inject-proxy
      - argocd.argoproj.io/tracking-id
    variables: [HTTP_PROXY, HTTPS_PROXY, NO_PROXY, http_proxy, https_proxy, no_proxy]
  - { kinds: [{ group: config.openshift.io, kind: Proxy }], paths: [spec.*Proxy, status.*Proxy] }
  - kinds: [{ group: config.openshift.io, kind: ClusterOperator }]
    paths: [status.relatedObjects, status.versions, status.extension]
  - kinds: [{ group: config.openshift.io, kind: ClusterVersion }]
    paths: [status.history, status.conditionalUpdates]
  - kinds:
      - { group: operator.openshift.io, kind: Etcd }
      - { group: operator.openshift.io, kind: KubeAPIServer }
      - { group: operator.openshift.io, kind: KubeControllerManager }
      - { group: operator.openshift.io, kind: KubeScheduler }
    paths: [status.nodeStatuses]
  - { kinds: [{ group: machine.openshift.io, kind: Machine }], paths: [spec.lifecycleHooks] }
