apiVersion: refloat/v1
kind: Pack
name: assisted
summary: AgentClusterInstall, InfraEnv, Agent, ClusterInstance
needs: [hive, metal3]

kinds:
  - group: extensions.hive.openshift.io
    kind: AgentClusterInstall
    shortNames: [aci]
    cluster: true
    limits: { preparing: 1h30m, installing: 2h, deleting: 30m }
    otherConditions: []
    conditions:
      SpecSynced: { healthy: 'True', failure: true, meaning: The assisted service accepted its spec. }
      Validated: { healthy: 'True', relayed: true, meaning: The cluster's checks pass. They fail until every host has reported. }
      RequirementsMet: { healthy: 'True', relayed: true, meaning: 'Exactly the hosts that it asks for are there, approved and valid.' }
      Completed: { healthy: any, meaning: The install has finished. The reason gives the stage. }
      Failed: { healthy: 'False', meaning: 'The install failed, and is not tried again.' }
      Stopped: { healthy: any, meaning: 'The install has ended, well or badly.' }
      LastInstallationPreparationFailed: { healthy: 'False', meaning: 'The last preparation failed, and is tried again.' }
    states:
      - { when: "condition('Completed').status == 'True' || self.status.debugInfo.state == 'adding-hosts'", phase: Installed, settled: true }
      - { when: "condition('Failed').status == 'True'", phase: Failed, symptom: failed to install, since: "condition('Failed').lastTransitionTime", final: true }
      - { when: "condition('Completed').reason == 'InstallationOnHold'", phase: OnHold, settled: true }
      - when: condition('Completed').reason == 'InstallationInProgress'
        phase: Installing
        symptom: has been installing
        since: condition('RequirementsMet').lastTransitionTime
        limit: installing
        busy: true
      - { phase: Preparing, symptom: has been waiting for its hosts, since: self.metadata.creationTimestamp, limit: preparing, busy: true }
    pause:
      when: self.spec.holdInstallation == true && condition('Completed').reason == 'InstallationOnHold'
      setting: 'spec.holdInstallation: true'
      field: [spec, holdInstallation]
    parent: { group: hive.openshift.io, kind: ClusterDeployment, name: self.spec.clusterDeploymentRef.name }
    members:
      - { group: agent-install.openshift.io, kind: InfraEnv, whose: item.spec.clusterRef.name, equals: self.spec.clusterDeploymentRef.name }
      - group: agent-install.openshift.io
        kind: Agent
        namespace: "'*'"
        whose: item.spec.clusterDeploymentName.namespace + '/' + item.spec.clusterDeploymentName.name
        equals: self.metadata.namespace + '/' + self.spec.clusterDeploymentRef.name
    waitsOn:
      - { group: metal3.io, kind: BareMetalHost, where: "(has(item.metadata.labels) && 'infraenvs.agent-install.openshift.io' in item.metadata.labels)" }
    faults:
      - when: condition('SpecSynced').status == 'False' && condition('SpecSynced').message.matches('with name \\S+ in namespace \\S+ not found')
        code: reference-missing
        basis: proven
        since: condition('SpecSynced').lastTransitionTime
        text: names an object that does not exist
        quote: condition('SpecSynced').message
        field: [status, conditions]
        advice: Create the object that the error names, or correct the reference to it.
      - when: condition('SpecSynced').reason == 'InputError'
        code: invalid-configuration
        basis: specific
        since: condition('SpecSynced').lastTransitionTime
        text: has a spec that the assisted service refuses
        quote: condition('SpecSynced').message
        field: [status, conditions]
      - when: condition('RequirementsMet').reason == 'InsufficientAgents' || condition('Validated').message.matches('(?i)dedicated (?:masters|control plane nodes)|must have a single control plane')
        code: node-never-joined
        basis: specific
        unlessWaiting: true
        settlesIn: 1h30m
        text: does not have the hosts that it asks for
        quote: self.status.conditions.filter(c, c.type in ['RequirementsMet', 'Validated'] && c.status != 'True').map(c, c.message)
        field: [spec, provisionRequirements]
        advice: Make spec.provisionRequirements match the Agents exactly. If a host has no Agent, watch its console. It must boot the InfraEnv's image, get an address, and reach the assisted service.
        url: &guide https://github.com/openshift/assisted-service/blob/master/docs/hive-integration/README.md
      - when: condition('Validated').reason in ['ValidationsFailing', 'ValidationsUserPending'] && condition('Completed').reason == 'InstallationNotStarted'
        code: controller-error
        basis: general
        unlessWaiting: true
        settlesIn: 1h30m
        text: fails the checks that come before an install
        quote: condition('Validated').message
        field: [status, conditions]
    fields:
      spec.provisionRequirements: The install starts by itself once exactly these many Agents are approved and valid.
      spec.holdInstallation: Keeps a cluster that is ready from installing. It does not stop an install that has begun.
      status.debugInfo.logsURL: Where the hosts' install logs can be downloaded.
  # An install that is held back on purpose is not late.
  - group: hive.openshift.io
    kind: ClusterDeployment
    excused: >-
      self.spec.clusterInstallRef.kind == 'AgentClusterInstall' && !has(self.metadata.deletionTimestamp) &&
      condition(get('extensions.hive.openshift.io', 'AgentClusterInstall', self.metadata.namespace, self.spec.clusterInstallRef.name), 'Completed').reason == 'InstallationOnHold'
    members:
      - { group: extensions.hive.openshift.io, kind: AgentClusterInstall, name: self.spec.clusterInstallRef.name, when: "self.spec.clusterInstallRef.kind == 'AgentClusterInstall'" }
  - group: agent-install.openshift.io
    kind: InfraEnv
    read: whenLed
    limits: { condition: 30m }
    conditions:
      ImageCreated: { healthy: 'True', meaning: The discovery image can be downloaded. }
    parent: { group: hive.openshift.io, kind: ClusterDeployment, namespace: self.spec.clusterRef.namespace, name: self.spec.clusterRef.name }
    fields:
      spec.nmStateConfigLabelSelector: The NMStateConfigs whose static addresses go into the image. Hosts must boot the new image after a change.
      spec.additionalNTPSources: Time servers for hosts that cannot reach the public ones.
  - group: agent-install.openshift.io
    kind: Agent
    read: whenLed
    limits: { preparing: 1h30m, installing: 2h, deleting: 30m }
    otherConditions: []
    conditions:
      SpecSynced: { healthy: 'True', failure: true, meaning: The assisted service accepted its spec. }
      Connected: { healthy: 'True', relayed: true, meaning: The host still calls the assisted service. It stops once it is installed. }
      Validated: { healthy: 'True', relayed: true, meaning: The host's hardware and network checks pass. }
      RequirementsMet: { healthy: 'True', relayed: true, meaning: It is approved and ready to install. }
      Installed: { healthy: any, harmful: [InstallationFailed], meaning: The host is installed. The reason gives the stage. }
      Bound: { healthy: any, meaning: It belongs to a cluster. }
      Cleanup: { healthy: 'True', meaning: Its Node was removed from the cluster that it left. }
    states:
      - { when: "condition('Installed').status == 'True'", phase: Installed, settled: true }
      # A spare host holds nothing up.
      - { when: '!has(self.spec.clusterDeploymentName)', phase: Unbound, settled: true }
      - { when: "condition('Installed').reason == 'InstallationFailed'", phase: Failed, symptom: failed to install, since: "condition('Installed').lastTransitionTime", final: true }
      - when: condition('Installed').reason == 'InstallationInProgress'
        phase: Installing
        symptom: has been installing
        since: "has(self.status.progress.stageStartTime) ? self.status.progress.stageStartTime : condition('RequirementsMet').lastTransitionTime"
        limit: installing
        busy: true
        settled: true
    parent: { group: hive.openshift.io, kind: ClusterDeployment, namespace: self.spec.clusterDeploymentName.namespace, name: self.spec.clusterDeploymentName.name }
    faults:
      - when: self.spec.approved == false && has(self.spec.clusterDeploymentName)
        code: approval-pending
        basis: proven
        settlesIn: 30m
        text: is not approved, so its host is not installed
        field: [spec, approved]
      - when: condition('Validated').reason in ['ValidationsFailing', 'ValidationsUserPending'] && has(self.spec.clusterDeploymentName) && condition('Installed').reason == 'InstallationNotStarted'
        code: controller-error
        basis: specific
        # Checks between hosts fail until the last one has booted.
        settlesIn: 45m
        since: condition('Validated').lastTransitionTime
        text: fails the checks that come before an install
        quote: condition('Validated').message
        field: [status, conditions]
      - when: condition('Connected').status == 'False' && has(self.spec.clusterDeploymentName) && condition('Installed').reason == 'InstallationNotStarted'
        code: node-not-ready
        basis: specific
        since: condition('Connected').lastTransitionTime
        text: no longer calls the assisted service
        quote: condition('Connected').message
        field: [status, conditions]
        advice: Boot the host from the InfraEnv's current image, and check that it reaches the assisted service.
      - when: self.status.debugInfo.state == 'installing-pending-user-action'
        code: invalid-configuration
        basis: proven
        text: waits for somebody to boot its host from the disk
        quote: self.status.debugInfo.stateInfo
        field: [status, debugInfo]
        advice: In the host's management controller, eject the discovery image or put the installation disk first in the boot order, then restart the host.
    fields:
      spec.approved: No host is installed until this is true. An Agent that matches a BareMetalHost is approved by itself.
  - group: [agent-install.openshift.io, extensions.hive.openshift.io]
    kind: [Agent*, InfraEnv]
    controller: { deployment: assisted-service }
  - group: siteconfig.open-cluster-management.io
    kind: ClusterInstance
    cluster: true
    limits: { installing: 3h, deleting: 1h30m }
    otherConditions: []
    conditions:
      ClusterInstanceValidated: { healthy: 'True', harmless: [InProgress], failure: true, meaning: 'Its Secrets, templates and image set exist, and its nodes add up.' }
      RenderedTemplates: { healthy: 'True', harmless: [InProgress], failure: true, meaning: Its templates were filled in. }
      RenderedTemplatesValidated: { healthy: 'True', harmless: [InProgress], failure: true, meaning: The API server accepted the result in a dry run. }
      RenderedTemplatesApplied: { healthy: 'True', harmless: [InProgress], failure: true, meaning: The result was applied. }
      RenderedTemplatesDeleted: { healthy: 'True', relayed: true, meaning: 'While it is deleted: what it made is gone.' }
      Provisioned: { healthy: 'True', relayed: true, meaning: Its ClusterDeployment is installed. }
    states:
      - { when: "condition('Provisioned').status == 'True'", phase: Provisioned }
      - { phase: Installing, symptom: has been installing, since: self.metadata.creationTimestamp, limit: installing, busy: true }
    pause:
      when: "'clusterinstance.siteconfig.open-cluster-management.io/paused' in self.metadata.annotations"
      setting: the annotation clusterinstance.siteconfig.open-cluster-management.io/paused
      field: [metadata, annotations, clusterinstance.siteconfig.open-cluster-management.io/paused]
    errors: self.status.paused.reason
    controller: { deployment: siteconfig-controller-manager }
    parent:
      group: hive.openshift.io
      kind: ClusterDeployment
      name: self.spec.clusterName
      where: "!has(item.metadata.ownerReferences) || !item.metadata.ownerReferences.exists(o, o.kind == 'ClusterInstance')"
    waitsOn:
      - { group: hive.openshift.io, kind: ClusterDeployment, name: self.spec.clusterName, missing: ignore }
      - { group: metal3.io, kind: BareMetalHost, name: 'self.spec.nodes.map(n, n.hostName)', missing: ignore }

finalizers:
  - name: agentclusterinstall.agent-install.openshift.io/ai-deprovision
    duty: unbind or delete its Agents, and remove the cluster from the assisted service
    leaks: the cluster's record and files in the service, and Agents that stay bound
  - name: clusterdeployments.agent-install.openshift.io/ai-deprovision
    duty: delete its AgentClusterInstall
    leaks: the AgentClusterInstall, and Agents that stay bound
    releasedBy: the assisted service
  - { name: infraenv.agent-install.openshift.io/ai-deprovision, duty: remove its hosts and image from the assisted service, leaks: those records }
  - { name: agent.agent-install.openshift.io/ai-deprovision, duty: remove its Node from the installed cluster and its host from the service, leaks: that Node and that record }
  - name: bmac.agent-install.openshift.io/deprovision
    duty: drain the host's Node, and delete its Agent once the host is cleaned
    leaks: the Node in the installed cluster, and the Agent
    releasedBy: the assisted service
  - name: clusterinstance.siteconfig.open-cluster-management.io/finalizer
    duty: delete what it rendered, last wave first
    leaks: the ClusterDeployment, the hosts and the rest of what it rendered
  - name: preprovisioningimage.agent-install.openshift.io/ai-deprovision
    duty: keep the ramdisk until its host has been cleaned
    leaks: nothing, but the host can then no longer be cleaned
    releasedBy: the assisted service

codes:
  approval-pending:
    title: Waits for approval
    meaning: Somebody must approve a host or a deletion, and nobody has.
    cause: The object to approve

advice:
  - kind: Agent
    code: approval-pending
    text: If the host is yours, approve it on the hub.
    command: [patch, --type=merge, -p, '{"spec":{"approved":true}}']
    url: *guide
  - kind: [Agent, AgentClusterInstall]
    match: (?i)\bNTP\b|clocks? (?:is|are) not synchronized
    text: On the hub, add a time server that the hosts can reach to the InfraEnv's spec.additionalNTPSources.
    url: https://github.com/openshift/assisted-service/blob/master/docs/hive-integration/README.md#infraenv
  - kind: Agent
    match: (?i)resolve domain name
    text: In the DNS that the hosts use, add api, api-int and *.apps under the cluster's domain. The check runs again by itself.
  - kind: Agent
    match: (?i)DNS wildcard
    text: No name under the cluster's domain may resolve unless it was added. Remove the wildcard record. If there is none, the hosts' resolver answers for unknown names, or their search domain has one.
  - kind: Agent
    match: (?i)host ?name \S+ is (?:forbidden|not unique)
    text: Give this Agent a name of its own in spec.hostname.
    url: *guide
  - kind: [AgentClusterInstall, ClusterInstance]
    match: (?i)ClusterImageSet.{0,120}not found
    instead: true
    text: On the hub, create the ClusterImageSet that the error names, or name one that exists.
    url: https://github.com/openshift/assisted-service/blob/master/docs/hive-integration/kube-api-select-ocp-versions.md
  - kind: [Agent, AgentClusterInstall]
    when: condition('Failed').status == 'True' || condition('Installed').reason == 'InstallationFailed'
    aside: true
    text: Nothing retries a failed install. Save the logs from status.debugInfo.logsURL, mend the cause, then delete the AgentClusterInstall and its BareMetalHosts, and create them again in that order. Hosts that you boot yourself need the new discovery image.
    url: https://github.com/openshift/assisted-service/blob/master/docs/hive-integration/kube-api-install-retry.md
  - kind: Agent
    when: has(self.metadata.deletionTimestamp)
    text: If the cluster that this host belonged to is gone, tell the service not to clean up there.
    command: [annotate, agent.agent-install.openshift.io/skip-spoke-cleanup=true]
    url: https://github.com/openshift/assisted-service/blob/master/docs/hive-integration/late-binding.md
  - kind: ClusterInstance
    code: paused
    when: has(self.status.paused.reason)
    instead: true
    text: 'Its operator paused it after an error, and does not go on by itself: ${self.status.paused.reason}. Mend that, then remove the annotation.'
    command: [annotate, clusterinstance.siteconfig.open-cluster-management.io/paused-]
    url: https://github.com/stolostron/siteconfig/blob/main/docs/troubleshooting.md#resolving-a-paused-clusterinstance
  - kind: Agent
    match: (?i)does not belong to (?:any )?machine network
    text: Give the host an address in the AgentClusterInstall's spec.networking.machineNetwork, or correct that.
  - kind: Agent
    match: No connectivity to the majority of hosts
    text: The hosts must reach each other on the machine network. Check this one's VLAN, bond and firewall, and that the others have booted.
  - kind: Agent
    match: (?i)Require at least|minimum required (?:CPU|RAM)|No eligible disks
    text: Give the host what the check asks for, or set the Agent's spec.role to one that needs less. Its status.inventory.disks says why a disk is not eligible.
  - kind: Agent
    match: Failed to fetch container images needed for installation
    text: The host cannot pull the release. Check the InfraEnv's pull secret and spec.proxy, and the mirror's settings.
    url: https://github.com/openshift/assisted-service/blob/master/docs/hive-integration/README.md#working-with-mirror-registry
  - kind: Agent
    match: disk\.EnableUUID
    text: In vSphere, power the virtual machine off, set its parameter disk.EnableUUID to TRUE, and boot it again.

keeps:
  - { kinds: [{ group: siteconfig.open-cluster-management.io, kind: ClusterInstance }], paths: [status.paused] }
  - kinds: [{ group: extensions.hive.openshift.io, kind: AgentClusterInstall }, { group: agent-install.openshift.io, kind: Agent }]
    paths: [status.debugInfo.state, status.debugInfo.stateInfo, spec.clusterDeploymentName]
