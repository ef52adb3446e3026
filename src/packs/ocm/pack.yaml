apiVersion: refloat/v1
kind: Pack
name: ocm
summary: ManagedCluster, add-ons, ManifestWork, Klusterlet
needs: [kubernetes, hive, hypershift]

kinds:
  - group: cluster.open-cluster-management.io
    kind: ManagedCluster
    scope: Cluster
    shortNames: [mcl, mcls]
    cluster: true
    limits: { importing: 1h, deleting: 30m }
    otherConditions: []
    conditions:
      ManagedClusterConditionAvailable:
        healthy: 'True'
        strict: true
        meaning: Its agent renews its lease, and its API server is healthy. Unknown means that the agent is silent.
      HubAcceptedManagedCluster: { healthy: 'True', meaning: The hub accepts its agent. }
      ManagedClusterJoined: { healthy: 'True', meaning: Its agent has registered. }
      ManagedClusterImportSucceeded: { healthy: 'True', meaning: The klusterlet was installed on it. }
    states:
      - { when: "condition('ManagedClusterConditionAvailable').status == 'True'", phase: Running }
      - when: condition('ManagedClusterJoined').status == 'True'
        phase: Offline
        since: condition('ManagedClusterConditionAvailable').lastTransitionTime
      - { phase: Importing, symptom: has been waiting to be imported, since: self.metadata.creationTimestamp, limit: importing, busy: true }
    controller:
      - { deployment: [managedcluster-import-controller-v2, managedcluster-import-controller], finalizers: ^managedcluster-import-controller\. }
      - { deployment: cluster-manager-registration-controller, finalizers: ^cluster\.open-cluster-management\.io/ }
      - { deployment: ocm-controller, finalizers: \.finalizers\.open-cluster-management\.io$ }
    faults:
      - when: self.spec.hubAcceptsClient == false && !has(self.metadata.deletionTimestamp)
        code: invalid-configuration
        basis: proven
        text: 'has spec.hubAcceptsClient: false, so the hub refuses its agent'
        field: [spec, hubAcceptsClient]
        advice: Set spec.hubAcceptsClient to true.
      - when: condition('ManagedClusterConditionAvailable').status == 'Unknown' && !has(self.metadata.deletionTimestamp)
        code: agent-unreachable
        basis: hint
        severity: warning
        settlesIn: 10m
        text: is out of touch
        quote: condition('ManagedClusterConditionAvailable').message
        field: [status, conditions]
  - group: addon.open-cluster-management.io
    kind: ManagedClusterAddOn
    shortNames: [mca, mcas]
    conditions:
      Available: { healthy: 'True', relayed: true, meaning: The add-on's agent runs on the managed cluster. }
      Progressing: { healthy: any, meaning: A new configuration is being rolled out. }
      HookManifestCompleted: { healthy: 'True', relayed: true, meaning: Its pre-delete hook has run to its end. }
    parent: &cluster
      - { group: cluster.open-cluster-management.io, kind: ManagedCluster, name: "self.metadata.labels['open-cluster-management.io/addon-namespace']" }
      - { group: cluster.open-cluster-management.io, kind: ManagedCluster, name: self.metadata.namespace }
  - group: work.open-cluster-management.io
    kind: ManifestWork
    read: whenLed
    parent: *cluster
    conditions:
      Applied: { healthy: 'True', relayed: true, meaning: The agent has applied every manifest. }
      Available:
        healthy: 'True'
        relayed: true
        meaning: Every object exists on the managed cluster. It says nothing of their health.
  - { group: work.open-cluster-management.io, kind: AppliedManifestWork, scope: Cluster, read: whenLed, role: part }
  - group: operator.open-cluster-management.io
    kind: Klusterlet
    scope: Cluster
    read: whenLed
    waitsOn:
      - workloadsIn: "has(self.spec.namespace) ? self.spec.namespace : 'open-cluster-management-agent'"

finalizers:
  - name: cluster.open-cluster-management.io/api-resource-cleanup
    duty: remove the cluster's add-ons, ManifestWorks and roles from the hub
    leaks: those objects, in the cluster's namespace
  - name: managedcluster-import-controller.open-cluster-management.io/cleanup
    duty: remove the cluster's import objects from the hub
    leaks: the cluster's namespace
  - name: managedcluster-import-controller.open-cluster-management.io/manifestwork-cleanup
    duty: remove the klusterlet
    leaks: the klusterlet and its agents
  - name: cluster.open-cluster-management.io/manifest-work-cleanup
    duty: delete what the work applied
    leaks: those objects, on the managed cluster
    releasedBy: the work agent on the managed cluster
  - name: addon.open-cluster-management.io/addon-pre-delete
    duty: run the add-on's pre-delete hook
    leaks: whatever the hook would clean up
  - name: addon.open-cluster-management.io/hosting-addon-pre-delete
    duty: run the add-on's pre-delete hook on the hosting cluster
    leaks: whatever the hook would clean up
  - name: addon.open-cluster-management.io/hosting-manifests-cleanup
    duty: remove the add-on from the hosting cluster
    leaks: the add-on's workloads there

codes:
  agent-unreachable:
    title: Agent unreachable
    meaning: A managed cluster's agent is silent, or a finalizer waits on it.
    cause: The ManagedCluster, or the held object
    advice: Check that the cluster is up, and that its klusterlet, in namespace open-cluster-management-agent there, can reach and trust the hub's API server.
    settlesIn: 20m

keeps:
  - { kinds: [{ group: cluster.open-cluster-management.io, kind: ManagedCluster }], paths: [status.clusterClaims] }
  - kinds: [{ group: work.open-cluster-management.io, kind: ManifestWork }]
    words: [status.resourceStatus.manifests.statusFeedback.values.fieldValue]
