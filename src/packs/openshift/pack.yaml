apiVersion: refloat/v1
kind: Pack
name: openshift
summary: ClusterVersion, ClusterOperator, IngressController, Machine API, MachineConfigPool, Proxy
needs: [kubernetes]

kinds:
  - group: config.openshift.io
    kind: ClusterVersion
    scope: Cluster
    cluster: true
    limits: { installing: 1h30m, upgrading: 3h }
    controller: { namespace: openshift-cluster-version, deployment: cluster-version-operator }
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
  - group: config.openshift.io
    kind: ClusterOperator
    scope: Cluster
    shortNames: [co]
    # In an install they all start at once, and each fails until what it needs is there.
    limits: { firstReport: 2h, startingInInstall: 50m, rebootingAllNodes: 6h }
    parent: &version { group: config.openshift.io, kind: ClusterVersion }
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
      CanaryChecksSucceeding: { healthy: 'True', meaning: A test route answers through the routers. }
      Admitted: { healthy: 'True', decisive: true, meaning: 'Its spec is valid, and its domain is its own.' }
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
  - { group: '', kind: Node, parent: *version }

finalizers:
  - name: machine.machine.openshift.io
    duty: run the hooks, drain the Node, and delete the instance and the Node
    leaks: the instance and its Node

codes:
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
    when: self.apiVersion.startsWith('machine.openshift.io/') && self.status.phase == 'Failed'
    text: A failed Machine is never tried again. Mend its MachineSet, then delete it.
    command: [delete]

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
  - { kinds: [{ group: machine.openshift.io, kind: Machine }], paths: [spec.lifecycleHooks] }
