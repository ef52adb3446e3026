apiVersion: refloat/v1
kind: Pack
name: crossplane
summary: Claims, composites, managed resources, ProviderConfig, Provider
needs: [kubernetes]

kinds:
  # The managed resources that are Kubernetes clusters.
  - { group: [eks.aws.upbound.io, eks.aws.crossplane.io, container.gcp.upbound.io], kind: Cluster, scope: Cluster, cluster: true }
  - { group: [eks.aws.m.upbound.io, container.gcp.m.upbound.io], kind: Cluster, cluster: true }
  - { group: containerservice.azure.upbound.io, kind: KubernetesCluster, scope: Cluster, cluster: true }
  - { group: containerservice.azure.m.upbound.io, kind: KubernetesCluster, cluster: true }
  - group: pkg.crossplane.io
    kind: [Provider, Function, Configuration]
    scope: Cluster
    read: whenLed
    limits: { condition: 20m }
    conditions:
      Installed: { healthy: 'True', meaning: Its package was pulled and its revision is active. }
      Healthy: { healthy: 'True', strict: true, meaning: Its revision's dependencies are met and its Pod runs. }
    controller: { deployment: crossplane }
    waitsOn:
      - { group: apps, kind: Deployment, namespace: "'*'", name: self.status.currentRevision, missing: ignore }
  - group: ['*.upbound.io', '*.crossplane.io']
    kind: [ProviderConfig, ClusterProviderConfig]
    limits: { deleting: 1h }
    waitsOn:
      - when: has(self.metadata.deletionTimestamp)
        ref: list(self.apiVersion.split('/')[0], 'ProviderConfigUsage', '').filter(u, u.providerConfigRef.name == self.metadata.name).map(u, u.resourceRef)
        missing: ignore
    faults:
      - when: has(self.metadata.deletionTimestamp) && self.status.users > 0
        code: dependency-in-use
        basis: specific
        unlessWaiting: true
        settlesIn: 1h
        text: cannot go while managed resources use it (${self.status.users})
        field: [status, users]
        advice: Its ProviderConfigUsages name them. Delete those resources first, and keep this and its Secret until they are gone.
        url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#providerconfigref
  - group: ['*.upbound.io', '*.crossplane.io']
    kind: '*'
    # A managed cluster or database takes this long to come or go.
    limits: { creating: 1h, deleting: 45m }
    conditions:
      Ready: { healthy: 'True', meaning: The external resource is usable. It keeps its last value while Synced is False. }
      Synced: { healthy: 'True', failure: true, harmless: [ReconcilePaused], meaning: The last reconcile had no error. }
      LastAsyncOperation: { healthy: 'True', failure: true, meaning: 'The last create, update or delete in the cloud succeeded.' }
      AsyncOperation: { healthy: any, meaning: False while a call to the cloud is under way. }
    states:
      - when: has(self.spec.forProvider) && has(self.metadata.creationTimestamp) && (!has(self.status.conditions) || condition('Ready').reason == 'Creating')
        phase: Creating
        symptom: has been creating
        since: self.metadata.creationTimestamp
        limit: creating
        busy: true
    # What is composed beside a cluster stands under it.
    parent:
      when: has(self.spec.forProvider) && !(self.kind in ['Cluster', 'KubernetesCluster'])
      ref: >-
        self.metadata.ownerReferences.map(o, get(o.apiVersion.split('/')[0], o.kind, self.metadata.?namespace.orValue(''), o.name).spec)
        .map(s, has(s.crossplane) ? s.crossplane.resourceRefs : s.resourceRefs).filter(all, size(all) > 0)
        .map(all, all.filter(r, r.kind in ['Cluster', 'KubernetesCluster'] && r.apiVersion.matches('^(?:eks|container|containerservice)[.]')))
        .filter(found, size(found) == 1).map(found, found[0])
    waitsOn:
      - when: condition('Synced').message.contains('cannot resolve references') && size(self.metadata.ownerReferences) > 0
        ref: >-
          cel.bind(o, self.metadata.ownerReferences[0],
          cel.bind(s, get(o.apiVersion.split('/')[0], o.kind, self.metadata.?namespace.orValue(''), o.name).spec,
          has(s.crossplane) ? s.crossplane.resourceRefs : s.resourceRefs))
        certainty: likely
        missing: ignore
      - when: has(self.spec.forProvider)
        group: pkg.crossplane.io
        kind: Provider
        where: item.spec.package.matches('provider-(?:[a-z]+-)?' + self.apiVersion.split('.')[0] + '[:@]')
        certainty: likely
    faults:
      - when: condition('Synced').message.contains('cannot determine creation result')
        code: controller-error
        basis: proven
        settlesIn: 5m
        since: condition('Synced').lastTransitionTime
        text: is no longer reconciled, because its provider stopped while it was creating the external resource
        quote: condition('Synced').message
        field: [metadata, annotations, crossplane.io/external-create-pending]
    fields:
      spec.deletionPolicy: With Orphan, deleting this object leaves the external resource.
      spec.managementPolicies: What the provider may do to the external resource. Without Delete, it is left behind.
      spec.providerConfigRef: The credentials. They are needed to delete the resource too, so they must outlive it.
  # Claims and composites have the kinds that their authors chose, so only their fields give them away.
  - group: '*'
    kind: '*'
    pause:
      when: self.metadata.annotations['crossplane.io/paused'] == 'true'
      setting: the annotation crossplane.io/paused
      field: [metadata, annotations, crossplane.io/paused]
      lift: { metadata: { annotations: { crossplane.io/paused: null } } }
    controller:
      deployment: crossplane
      finalizers: apiextensions\.crossplane\.io$
      when: self.metadata.finalizers.exists(f, f.endsWith('.apiextensions.crossplane.io'))
    waitsOn:
      - { ref: self.spec.resourceRef, when: "has(self.spec.compositeDeletePolicy) || has(self.spec.compositionRef)", missing: ignore }
      - { ref: self.spec.resourceRefs, when: has(self.spec.compositionRef), missing: ignore }
      - { ref: self.spec.crossplane.resourceRefs, missing: ignore }

finalizers:
  - name: finalizer.managedresource.crossplane.io
    duty: delete the external resource, unless its policy orphans it
    leaks: the external resource, which the annotation crossplane.io/external-name names
  - name: composite.apiextensions.crossplane.io
    duty: withdraw the composite's connection details
    leaks: connection details in an external store; the composed resources are still collected
  - { name: finalizer.apiextensions.crossplane.io, duty: delete the claim's composite, leaks: the composite and everything that it composed }
  - name: in-use.crossplane.io
    duty: keep the credentials until no managed resource uses them
    leaks: the external resources of its users, which can then no longer be deleted
    releasedBy: its provider

errorClasses:
  - code: invalid-configuration
    match: refuse to update the external resource|requires replacing it|no compatible Compositions found
    examples: ['update failed: refuse to update the external resource because the following update requires replacing it']
    nearMisses: ['Successfully requested update of external resource']

advice:
  - match: cannot determine creation result
    text: >-
      The provider never tries again by itself. Look in the cloud for the resource. If it is there, set the annotation
      crossplane.io/external-name to its ID. Only then remove crossplane.io/external-create-pending, or a second one is made.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#creation-annotations
  - match: refuse to update the external resource
    text: Crossplane never replaces a resource. Put the field in spec.forProvider back to its value in status.atProvider, or make a new resource and delete this one.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#immutable-fields
  - match: ProviderConfig\S* \\?"([^"\\]+)\\?" not found
    text: Create the ProviderConfig $1 again, with credentials for the same account, or change spec.providerConfigRef. A deletion needs it too.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#providerconfigref
  - match: no resources matched selector
    text: Give the resource that it should refer to the labels of the selector in spec.forProvider. With matchControllerRef, both must belong to one composite.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#matching-by-selector
  - match: no compatible Compositions found
    text: Install a Composition whose spec.compositeTypeRef is this kind and version, and whose labels match the compositionSelector.
  - code: [credentials-refused, permission-denied]
    when: has(self.spec.forProvider) && has(self.spec.providerConfigRef.name)
    text: Mend the identity in spec.credentials of the ProviderConfig ${self.spec.providerConfigRef.name}, or grant it the action in the error. The provider then tries again.
    url: https://docs.crossplane.io/latest/packages/providers/#provider-configuration

keeps:
  - annotations: [crossplane.io/paused, crossplane.io/external-create-*]
  - kinds: [{ group: pkg.crossplane.io, kind: Provider }, { group: pkg.crossplane.io, kind: Function }]
    paths: [spec.package, status.currentRevision]
