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
      ManagedClusterConditionClockSynced: { healthy: any, meaning: 'While False, its agent reports nothing, as its clock and the hub''s differ.' }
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
        advice: If the cluster is yours, run `clusteradm accept` on the hub. It sets spec.hubAcceptsClient to true, and approves the agent's certificate request.
        url: https://open-cluster-management.io/docs/concepts/cluster-inventory/managedcluster/#approving-registration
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
  - name: cluster.open-cluster-management.io/resource-cleanup
    duty: delete the cluster's add-ons, then its ManifestWorks, and wait for them
    leaks: those objects, which then keep the cluster's namespace from going
  - name: cluster.open-cluster-management.io/applied-manifest-work-cleanup
    duty: delete what the work applied
    leaks: those objects
    releasedBy: the work agent
  - name: observability.open-cluster-management.io/addon-cleanup
    duty: remove the metrics collector from the managed cluster
    leaks: that collector and its settings
    releasedBy: the observability agent on the managed cluster
  - name: operator.open-cluster-management.io/klusterlet-cleanup
    duty: remove the agents, and what they applied
    leaks: the agents and their namespaces
  - name: operator.open-cluster-management.io/cluster-manager-cleanup
    duty: remove the hub's controllers, webhooks and CRDs
    leaks: 'those, and a webhook with no server then refuses writes'

codes:
  agent-unreachable:
    title: Agent unreachable
    meaning: A managed cluster's agent is silent, or a finalizer waits on it.
    cause: The ManagedCluster, or the held object
    advice: Check that the cluster is up, and that its klusterlet, in namespace open-cluster-management-agent there, can reach and trust the hub's API server.
    url: https://open-cluster-management.io/docs/getting-started/installation/register-a-cluster/#troubleshooting
    settlesIn: 20m

advice:
  - kind: ManagedCluster
    code: agent-unreachable
    when: condition('ManagedClusterConditionClockSynced').status == 'False'
    text: The cluster's clock and the hub's differ, so its agent reports nothing. Give the nodes of both a time server that they can reach.
  - match: AutoImportSecretInvalid
    instead: true
    text: On the hub, create the Secret auto-import-secret in the cluster's namespace again, with a token or kubeconfig that is valid and has cluster-admin on that cluster.
    url: https://github.com/stolostron/managedcluster-import-controller/blob/main/docs/managedcluster_auto_import.md#2-create-the-auto-import-secret
  - kind: Klusterlet
    code: [certificate-error, credentials-refused]
    instead: true
    text: The hub's certificate or token has changed. On the hub, delete the Secret NAME-import in the cluster's namespace, and apply the new one's import.yaml to this cluster. Without that Secret, run `clusteradm join` again.
    url: https://github.com/stolostron/managedcluster-import-controller/blob/main/docs/managedcluster_manual_import.md
  - kind: ManifestWork
    match: field is immutable
    text: On the managed cluster, delete the object that the error names if it holds no data, and the agent makes it anew.
    url: https://open-cluster-management.io/docs/concepts/work-distribution/manifestwork/#treating-defaultingimmutable-fields-in-api
  - code: [finalizer-held, controller-gone]
    when: >-
      self.metadata.finalizers == ['observability.open-cluster-management.io/addon-cleanup'] &&
      !list('cluster.open-cluster-management.io', 'ManagedCluster', '').exists(c, c.metadata.name == self.metadata.namespace)
    instead: true
    text: Only the agent on the managed cluster releases this. If that cluster is detached, release the finalizer on the hub, and remove the metrics collector there by hand.

keeps:
  - { kinds: [{ group: cluster.open-cluster-management.io, kind: ManagedCluster }], paths: [status.clusterClaims] }
  - kinds: [{ group: work.open-cluster-management.io, kind: ManifestWork }]
    words: [status.resourceStatus.manifests.statusFeedback.values.fieldValue]
