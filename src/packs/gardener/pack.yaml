apiVersion: refloat/v1
kind: Pack
name: gardener
summary: Shoot, Seed, extension resources, Etcd, ManagedResource, machine-controller-manager
# OpenShift has an Infrastructure too, and a log line that names no group means that one.
needs: [kubernetes, openshift]

kinds:
  - group: core.gardener.cloud
    kind: Shoot
    cluster: true
    limits: { creating: 1h, reconciling: 3h, retrying: 40m, deleting: 1h }
    otherConditions: []
    conditions:
      APIServerAvailable: { healthy: 'True', relayed: true, meaning: Its API server answers. }
      ControlPlaneHealthy: { healthy: 'True', relayed: true, meaning: Its control plane runs in the seed. }
      EveryNodeReady: { healthy: 'True', relayed: true, meaning: Each worker pool has its nodes and they are ready. }
      SystemComponentsHealthy: { healthy: 'True', relayed: true, meaning: 'What Gardener runs in kube-system is well, and so is the tunnel.' }
      ObservabilityComponentsHealthy: { healthy: any, meaning: Its monitoring and logging run. The cluster works without them. }
    # lastUpdateTime is renewed at every try, and retryCycleStartTime is not.
    states:
      - { when: "self.status.lastOperation.state == 'Failed'", phase: Failed, symptom: failed, since: self.status.lastOperation.lastUpdateTime, final: true }
      - when: self.status.lastOperation.type == 'Create' && self.status.lastOperation.state == 'Error'
        phase: Creating
        symptom: has been retrying its creation
        since: self.metadata.creationTimestamp
        limit: retrying
        busy: true
        settled: true
      - when: self.status.lastOperation.type == 'Create' && self.status.lastOperation.state != 'Succeeded'
        phase: Creating
        symptom: has been creating
        since: self.metadata.creationTimestamp
        limit: creating
        busy: true
        settled: true
      - when: self.status.lastOperation.state == 'Error'
        phase: Retrying
        symptom: has been retrying its last operation
        since: &began 'has(self.status.retryCycleStartTime) ? self.status.retryCycleStartTime : self.status.lastOperation.lastUpdateTime'
        limit: retrying
      - when: self.status.lastOperation.state in ['Processing', 'Pending', 'Aborted']
        phase: Reconciling
        symptom: has been reconciling
        since: *began
        limit: reconciling
        busy: true
      - { when: self.status.hibernated == true, phase: Hibernated, settled: true }
    # Where the words fit no class, Gardener's own code tells.
    errors:
      - { text: "self.status.lastErrors.filter(e, has(e.codes) && 'ERR_INFRA_UNAUTHENTICATED' in e.codes).map(e, e.description)", code: credentials-refused }
      - { text: "self.status.lastErrors.filter(e, has(e.codes) && 'ERR_INFRA_UNAUTHORIZED' in e.codes).map(e, e.description)", code: permission-denied }
      - text: self.status.lastErrors.filter(e, has(e.codes) && e.codes.exists(c, c in ['ERR_INFRA_QUOTA_EXCEEDED', 'ERR_INFRA_RESOURCES_DEPLETED'])).map(e, e.description)
        code: quota-exceeded
      - text: self.status.lastErrors.filter(e, has(e.codes) && 'ERR_INFRA_DEPENDENCIES' in e.codes).map(e, e.description)
        when: has(self.metadata.deletionTimestamp)
        code: dependency-in-use
      - { text: "self.status.lastErrors.filter(e, has(e.codes) && 'ERR_CONFIGURATION_PROBLEM' in e.codes).map(e, e.description)", code: invalid-configuration }
      - { text: "self.status.lastErrors.filter(e, has(e.codes) && 'ERR_INFRA_RATE_LIMITS_EXCEEDED' in e.codes).map(e, e.description)", code: throttled }
      - { text: "self.status.lastErrors.filter(e, has(e.codes) && 'ERR_PROBLEMATIC_WEBHOOK' in e.codes).map(e, e.description)", code: webhook-failing }
      - { text: "self.status.lastErrors.filter(e, has(e.codes) && 'ERR_CLEANUP_CLUSTER_RESOURCES' in e.codes).map(e, e.description)", code: finalizer-held }
      - { text: 'self.status.lastErrors.map(e, e.description)', when: "self.status.lastOperation.state != 'Processing'" }
      # The next try has not got past it yet, and may.
      - { text: 'self.status.lastErrors.map(e, e.description)', when: "self.status.lastOperation.state == 'Processing'", maybe: true }
      - text: self.status.lastOperation.description
        when: self.status.lastOperation.state in ['Error', 'Failed', 'Pending'] && !has(self.status.lastErrors)
    pause:
      when: self.metadata.annotations['shoot.gardener.cloud/ignore'] == 'true'
      setting: the annotation shoot.gardener.cloud/ignore
      field: [metadata, annotations, shoot.gardener.cloud/ignore]
      lift: { metadata: { annotations: { shoot.gardener.cloud/ignore: null } } }
    members:
      - { group: extensions.gardener.cloud, kind: Infrastructure, namespace: self.status.technicalID }
      - { group: extensions.gardener.cloud, kind: ControlPlane, namespace: self.status.technicalID }
      - { group: extensions.gardener.cloud, kind: DNSRecord, namespace: self.status.technicalID }
      - { group: extensions.gardener.cloud, kind: Network, namespace: self.status.technicalID }
      - { group: extensions.gardener.cloud, kind: Worker, namespace: self.status.technicalID }
      - { group: druid.gardener.cloud, kind: Etcd, namespace: self.status.technicalID }
    waitsOn:
      - { group: extensions.gardener.cloud, kind: Extension, namespace: self.status.technicalID }
      - { group: extensions.gardener.cloud, kind: OperatingSystemConfig, namespace: self.status.technicalID }
      - { group: resources.gardener.cloud, kind: ManagedResource, namespace: self.status.technicalID, certainty: likely }
      - { workloadsIn: self.status.technicalID, certainty: likely }
      - { group: core.gardener.cloud, kind: Seed, name: self.spec.seedName, certainty: likely, missing: ignore }
      - group: core.gardener.cloud
        kind: Seed
        name: self.spec.seedName
        where: item.metadata.annotations['shoot.gardener.cloud/emergency-stop-reconciliations'] == 'true'
        awaited: true
        missing: ignore
    fields:
      status.lastOperation: What gardenlet does or last did. It tries again after Error, and not after Failed.
      status.lastErrors: The tasks of the last operation that failed. Each stays until that task succeeds.
      status.technicalID: The namespace in the seed that holds its control plane and extension resources.
      status.retryCycleStartTime: When the tries began. By default the operation is marked Failed 12 hours later.
      spec.hibernation.enabled: Scales the workers and the control plane to zero, and keeps etcd's data.
  - group: core.gardener.cloud
    kind: Seed
    scope: Cluster
    read: whenLed
    otherConditions: []
    conditions:
      GardenletReady: { healthy: 'True', strict: true, meaning: Its gardenlet renews its lease. Without it no Shoot here is reconciled. }
      ExtensionsReady: { healthy: 'True', meaning: The extensions that its Shoots need are installed and healthy. }
      BackupBucketsReady: { healthy: 'True', meaning: The buckets for etcd's backups exist. }
      SeedSystemComponentsHealthy: { healthy: 'True', relayed: true, meaning: What Gardener runs on the seed is well. }
    pause:
      when: self.metadata.annotations['shoot.gardener.cloud/emergency-stop-reconciliations'] == 'true'
      setting: the annotation shoot.gardener.cloud/emergency-stop-reconciliations
      field: [metadata, annotations, shoot.gardener.cloud/emergency-stop-reconciliations]
    faults:
      - when: condition('GardenletReady').status != 'True'
        code: controller-gone
        basis: specific
        since: condition('GardenletReady').lastTransitionTime
        text: has a gardenlet that no longer reports, so none of its Shoots is reconciled
        quote: condition('GardenletReady').message
        field: [status, conditions]
        advice: In the seed cluster, read the log of the Deployment garden/gardenlet, and check that its kubeconfig for the garden cluster is still valid.
  # In a seed, this stands for the Shoot. It is named after the Shoot's namespace there.
  - group: extensions.gardener.cloud
    kind: Cluster
    scope: Cluster
    cluster: true
    writesNoConditions: true
    parent: { group: core.gardener.cloud, kind: Shoot, namespace: "'*'", whose: item.status.technicalID }
    states:
      - { when: self.spec.shoot.spec.hibernation.enabled == true, phase: Hibernated }
    members:
      - { group: extensions.gardener.cloud, kind: Infrastructure, namespace: self.metadata.name }
      - { group: extensions.gardener.cloud, kind: ControlPlane, namespace: self.metadata.name }
      - { group: extensions.gardener.cloud, kind: Worker, namespace: self.metadata.name }
      - { group: druid.gardener.cloud, kind: Etcd, namespace: self.metadata.name }
  - { group: extensions.gardener.cloud, kind: Infrastructure }
  - group: extensions.gardener.cloud
    kind: Worker
    limits: { reconciling: 3h, deleting: 3h }
    members:
      - { group: machine.sapcloud.io, kind: MachineDeployment }
    waitsOn:
      - { group: machine.sapcloud.io, kind: Machine }
  - { group: extensions.gardener.cloud, kind: [ControlPlane, DNSRecord, Network, Extension, OperatingSystemConfig], read: whenLed }
  - group: extensions.gardener.cloud
    kind: '*'
    limits: { reconciling: 1h, retrying: 40m, deleting: 1h }
    otherConditions:
      - { match: '^(?:ControlPlaneHealthy|EveryNodeReady|SystemComponentsHealthy)$', healthy: 'True', relayed: true }
    # Nothing but gardenlet's request dates an operation.
    states:
      - when: self.status.lastOperation.state in ['Error', 'Failed']
        phase: Failing
        symptom: has been failing
        since: "(has(self.metadata.annotations) && 'gardener.cloud/timestamp' in self.metadata.annotations) && !has(self.status.lastError.codes) ? self.metadata.annotations['gardener.cloud/timestamp'] : null"
        limit: retrying
        failure: true
      - when: self.status.lastOperation.state == 'Processing'
        phase: Reconciling
        symptom: has been reconciling
        since: self.status.lastOperation.lastUpdateTime
        limit: reconciling
        busy: true
    errors:
      - text: self.status.lastError.description
      - { text: self.status.lastOperation.description, when: "self.status.lastOperation.state in ['Error', 'Failed'] && !has(self.status.lastError)" }
    parent: &inShoot
      - { group: core.gardener.cloud, kind: Shoot, namespace: "'*'", whose: item.status.technicalID, equals: self.metadata.namespace }
      - { group: extensions.gardener.cloud, kind: Cluster, name: self.metadata.namespace }
  - group: druid.gardener.cloud
    kind: Etcd
    plural: etcds
    otherConditions: []
    conditions:
      Ready: { healthy: 'True', relayed: true, meaning: Its members have a quorum. }
      AllMembersReady: { healthy: 'True', relayed: true, meaning: Every member is ready. }
      DataVolumesReady: { healthy: 'True', meaning: No member's volume has a warning. }
      ClusterIDMismatch: { healthy: 'False', meaning: Its members belong to different etcd clusters. }
      BackupReady: { healthy: 'True', meaning: Its snapshots are recent. }
    states:
      - { when: self.spec.replicas == 0, phase: Hibernated, settled: true }
    errors: self.status.lastErrors.map(e, e.description)
    pause:
      when: "'druid.gardener.cloud/suspend-etcd-spec-reconcile' in self.metadata.annotations"
      setting: the annotation druid.gardener.cloud/suspend-etcd-spec-reconcile
      field: [metadata, annotations, druid.gardener.cloud/suspend-etcd-spec-reconcile]
    controller: { deployment: etcd-druid }
    parent: *inShoot
    members:
      - { group: apps, kind: StatefulSet, name: self.metadata.name }
  - group: resources.gardener.cloud
    kind: ManagedResource
    shortNames: [mr]
    read: whenLed
    role: part
    otherConditions: []
    conditions:
      ResourcesApplied: { healthy: 'True', meaning: Every object in its Secrets was applied. }
      ResourcesHealthy: { healthy: 'True', relayed: true, meaning: Those objects exist and are well. }
      ResourcesProgressing: { healthy: 'False', busyFor: 1h, relayed: true, meaning: One of them is rolling out. }
    controller: { deployment: gardener-resource-manager }
    parent: *inShoot
  - group: machine.sapcloud.io
    kind: MachineDeployment
    shortNames: [mcd]
    read: whenLed
    aggregates: true
    otherConditions: []
    conditions:
      Available: { healthy: 'True', relayed: true, meaning: Enough of its Machines run. }
      ReplicaFailure: { healthy: 'False', meaning: Its Machines cannot be created or deleted. }
      Frozen: { healthy: 'False', meaning: 'It made too many Machines, so it was stopped from making more.' }
    errors:
      - { text: 'self.status.failedMachines.map(m, m.lastOperation.description)', relayed: true }
    members:
      - { group: machine.sapcloud.io, kind: Machine, whose: "item.metadata.labels['name']" }
  - group: machine.sapcloud.io
    kind: Machine
    read: whenLed
    # Its controller replaces it after 20 minutes without a Node, and drains for two hours.
    limits: { joining: 30m, deleting: 2h30m }
    # They are copies of the Node's.
    otherConditions: []
    states:
      - { when: "self.status.currentStatus.phase in ['Running', 'Available']", phase: Running, settled: true }
      - { when: "self.status.currentStatus.phase == 'CrashLoopBackOff'", phase: Failing, symptom: has been failing to get an instance, since: self.metadata.creationTimestamp, limit: joining, failure: true }
      - { when: "self.status.currentStatus.phase == 'Pending'", phase: Pending, symptom: has been joining, since: self.metadata.creationTimestamp, limit: joining, busy: true }
      - when: self.status.currentStatus.phase in ['Unknown', 'Failed', 'InPlaceUpdateFailed']
        phase: Unhealthy
        symptom: has been unhealthy
        since: self.status.currentStatus.lastUpdateTime
        limit: joining
    errors:
      - { text: self.status.lastOperation.description, when: "self.status.lastOperation.state == 'Failed'" }
    faults:
      - when: self.status.currentStatus.phase == 'Pending' && has(self.spec.providerID)
        code: node-never-joined
        basis: specific
        text: has an instance that never registered as a Node
        field: [status, currentStatus]
  - { group: machine.sapcloud.io, kind: MachineSet, read: whenLed, role: part }
  - group: machine.sapcloud.io
    kind: MachineDeployment
    parent: *inShoot
  - group: machine.sapcloud.io
    kind: '*'
    controller: { namespace: self, deployment: machine-controller-manager }

finalizers:
  - name: gardener
    kind: { group: core.gardener.cloud, kind: Shoot }
    duty: empty the cluster, then delete its machines, infrastructure and control plane
    leaks: the cluster's instances, network and DNS records, and its namespace in the seed
    releasedBy: the gardenlet of its seed
  - name: gardener.cloud/reference-protection
    duty: keep it while a Shoot or a Seed refers to it
    leaks: nothing, but whatever refers to it can no longer be reconciled
    releasedBy: gardener-controller-manager
  - name: extensions.gardener.cloud/*
    duty: delete what the extension made for it
    leaks: 'what it stands for in the cloud: the network, the instances, the DNS record or the backups'
    releasedBy: its extension's controller in the seed
  - { name: druid.gardener.cloud/etcd-druid, duty: delete etcd's StatefulSet and what belongs to it, leaks: etcd's Pods and Services }
  - name: resources.gardener.cloud/gardener-resource-manager*
    duty: delete the objects that it applied
    leaks: those objects, in the seed or the Shoot
  - name: machine.sapcloud.io/machine-controller*
    duty: drain the nodes and delete the instances that it stands for
    leaks: the instances, with their disks and network interfaces
  - name: gardener.cloud/terraformer
    duty: keep Terraform's configuration and state until the infrastructure is destroyed
    leaks: the Shoot's network, which nothing can destroy without that state
    releasedBy: its extension's controller in the seed
  - { name: node.machine.sapcloud.io/machine-controller, duty: delete the Node's Machine first, leaks: the Machine and its instance, releasedBy: machine-controller-manager in the seed }

advice:
  - kind: Shoot
    code: dependency-in-use
    text: In the Shoot's cloud account, have the owner of what the error names remove it. Gardener deletes only what it made, so servers, ports, balancers and peerings that others put in its network hold it.
    url: &codes https://github.com/gardener/gardener/blob/master/docs/usage/shoot/shoot_status.md#error-codes
  - kind: Shoot
    code: [credentials-refused, permission-denied]
    text: In the garden cluster, put working cloud credentials into the Secret behind the Shoot's spec.credentialsBindingName or spec.secretBindingName, or grant them the action in the error.
    url: *codes
  - kind: Shoot
    code: quota-exceeded
    text: Raise the quota in the Shoot's cloud account, or choose another machine type or zone in spec.provider.workers.
    url: *codes
  - kind: Shoot
    code: webhook-failing
    text: In the Shoot itself, mend or delete the webhook. It should leave kube-system out, or have failurePolicy Ignore and a short timeout.
    url: https://github.com/gardener/gardener/blob/master/docs/usage/shoot/shoot_status.md#constraints
  - kind: Shoot
    code: finalizer-held
    when: self.status.lastErrors.exists(e, 'ERR_CLEANUP_CLUSTER_RESOURCES' in e.codes)
    text: In the Shoot itself, find what holds the objects that the error lists. Gardener deletes the machines only after they are gone.
    url: *codes
  - kind: Shoot
    when: self.status.lastOperation.state == 'Failed'
    aside: true
    text: Gardener has stopped trying. Once the cause is mended, ask for a retry.
    command: [annotate, gardener.cloud/operation=retry]
    url: https://github.com/gardener/gardener/blob/master/docs/usage/shoot-operations/shoot_operations.md#retry-failed-reconciliation
  - kind: Etcd
    when: condition('Ready').status == 'False'
    aside: true
    text: A quorum comes back by itself when the members do. If most of their volumes are lost, it must be restored from the backup by hand.
    url: https://github.com/gardener/etcd-druid/blob/master/docs/usage/recovering-etcd-clusters.md
  - kind: Seed
    code: paused
    instead: true
    text: An operator has stopped every Shoot on this Seed, which is meant for emergencies. Ask them before the annotation is removed.
    url: https://github.com/gardener/gardener/blob/master/docs/operations/seed_settings.md
  - kind: Deployment
    code: scaled-to-zero
    when: "'dependency-watchdog.gardener.cloud/meltdown-protection-active' in self.metadata.annotations"
    instead: true
    text: Do not scale it up. dependency-watchdog stopped it because the nodes cannot reach their API server, and it would replace them all. Mend that path, and it is scaled up for you.
  - kind: Deployment
    code: scaled-to-zero
    when: self.metadata.namespace.startsWith('shoot-') && self.metadata.name == 'machine-controller-manager'
    instead: true
    text: Gardener scales it to zero while the Shoot is hibernated. In the garden cluster, set the Shoot's spec.hibernation.enabled to false, and let the operation finish.
    url: https://github.com/gardener/gardener/blob/master/docs/usage/shoot/shoot_hibernate.md
  - kind: [Machine, MachineDeployment, Worker, Infrastructure, ControlPlane, DNSRecord]
    code: [credentials-refused, permission-denied]
    when: self.apiVersion.matches('^(?:machine.sapcloud.io|extensions.gardener.cloud)/')
    text: The seed has only a copy of the credentials. In the garden cluster, mend the Secret behind the Shoot's binding, then annotate the Shoot with gardener.cloud/operation=reconcile, or =retry if it has Failed.
    url: https://github.com/gardener/gardener/blob/master/docs/usage/shoot-operations/shoot_operations.md#immediate-reconciliation
  - kind: [Machine, MachineDeployment, Worker]
    code: [invalid-configuration, quota-exceeded]
    when: self.apiVersion.matches('^(?:machine.sapcloud.io|extensions.gardener.cloud)/')
    text: The pool's image, machine type and zones come from the Shoot's spec.provider.workers, in the garden cluster. Change them there, as Gardener overwrites the seed's objects.
  - kind: Machine
    code: node-never-joined
    when: self.apiVersion.startsWith('machine.sapcloud.io/')
    text: Read the instance's console log. It must reach the Shoot's API server and the registries, and the Shoot's cloud-controller-manager must run in the seed.
    url: https://github.com/gardener/machine-controller-manager/blob/master/docs/faq.md#my-machine-is-not-joining-the-cluster-why

keeps:
  - annotations: [shoot.gardener.cloud/ignore, shoot.gardener.cloud/emergency-stop-reconciliations, dependency-watchdog.gardener.cloud/meltdown-protection-active, gardener.cloud/timestamp]
  - kinds:
      - { group: core.gardener.cloud, kind: Shoot }
      - { group: druid.gardener.cloud, kind: Etcd }
      - { group: machine.sapcloud.io, kind: Machine }
      - { group: machine.sapcloud.io, kind: MachineDeployment }
      - { group: extensions.gardener.cloud, kind: Infrastructure }
      - { group: extensions.gardener.cloud, kind: Worker }
      - { group: extensions.gardener.cloud, kind: ControlPlane }
      - { group: extensions.gardener.cloud, kind: DNSRecord }
      - { group: extensions.gardener.cloud, kind: Network }
      - { group: extensions.gardener.cloud, kind: Extension }
      - { group: extensions.gardener.cloud, kind: OperatingSystemConfig }
    paths: [status.lastOperation, status.lastError, status.lastErrors, status.technicalID, status.failedMachines.lastOperation]
