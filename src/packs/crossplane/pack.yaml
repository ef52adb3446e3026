apiVersion: refloat/v1
kind: Pack
name: crossplane
summary: Claims, composites, managed resources, ProviderConfig, Provider
needs: [kubernetes]
runsIn: [crossplane-system]

kinds:
  # The managed resources that are Kubernetes clusters.
  - group:
      [eks.aws.upbound.io, eks.aws.crossplane.io, container.gcp.upbound.io, container.gcp.crossplane.io,
       containeraws.gcp.upbound.io, containerazure.gcp.upbound.io, containerengine.oci.upbound.io, k8s.scaleway.upbound.io,
       kubernetes.digitalocean.crossplane.io, lke.linode.upbound.io, tke.tencentcloud.crossplane.io]
    kind: Cluster
    scope: Cluster
    cluster: true
  - { group: containerservice.azure.upbound.io, kind: KubernetesCluster, scope: Cluster, cluster: true }
  - { group: compute.azure.crossplane.io, kind: AKSCluster, scope: Cluster, cluster: true }
  - { group: containerinfra.openstack.crossplane.io, kind: ClusterV1, scope: Cluster, cluster: true }
  - { group: ack.alibabacloud.crossplane.io, kind: ManagedKubernetes, plural: managedkubernetes, scope: Cluster, cluster: true }
  - { group: cluster.civo.crossplane.io, kind: CivoKubernetes, plural: civokubernetes, scope: Cluster, cluster: true }
  # Crossplane 2 has them in namespaces too, in groups with an `m`.
  - group:
      [eks.aws.m.upbound.io, container.gcp.m.upbound.io, containeraws.gcp.m.upbound.io, containerazure.gcp.m.upbound.io,
       k8s.scaleway.m.upbound.io, kubernetes.digitalocean.m.crossplane.io]
    kind: Cluster
    cluster: true
  - { group: containerservice.azure.m.upbound.io, kind: KubernetesCluster, cluster: true }
  - { group: containerinfra.openstack.m.crossplane.io, kind: ClusterV1, cluster: true }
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
        ref: list(self.apiVersion.split('/')[0], 'ProviderConfigUsage', self.metadata.?namespace.orValue('')).filter(u, u.providerConfigRef.name == self.metadata.name).map(u, u.resourceRef)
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
      when: has(self.spec.forProvider) && !(self.kind in ['Cluster', 'KubernetesCluster', 'AKSCluster', 'ClusterV1', 'ManagedKubernetes'])
      ref: >-
        self.metadata.ownerReferences.map(o, get(o.apiVersion.split('/')[0], o.kind, self.metadata.?namespace.orValue(''), o.name).spec)
        .map(s, has(s.crossplane) ? s.crossplane.resourceRefs : s.resourceRefs).filter(all, size(all) > 0)
        .map(all, all.filter(r, r.kind in ['Cluster', 'KubernetesCluster', 'AKSCluster', 'ClusterV1', 'ManagedKubernetes'] &&
        r.apiVersion.matches('^(?:eks|container[a-z]*|k8s|kubernetes|lke|tke|ack|compute)[.]')))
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
        # A group is SERVICE.CLOUD or CLOUD, and a package serves one service or the whole cloud.
        where: >-
          cel.bind(g, self.apiVersion.split('.'), item.spec.package.matches('provider-(?:upjet-|family-)?' +
          (g[1] in ['m', 'crossplane', 'upbound'] ? g[0] : g[1] + '(?:-' + g[0] + ')?') + '[:@]'))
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
    duty: mark the composite as deleting, and before Crossplane 2 withdraw its connection details
    leaks: at most connection details in an external store; the composed resources are still collected
  - { name: finalizer.apiextensions.crossplane.io, duty: delete the claim's composite, leaks: the composite and everything that it composed }
  - name: in-use.crossplane.io
    duty: keep the credentials until no managed resource uses them
    leaks: the external resources of its users, which can then no longer be deleted
    releasedBy: its provider
  - name: usage.apiextensions.crossplane.io
    duty: wait until the resource that uses another is gone, then let that one be deleted
    leaks: the order of the two deletions, so the user may lose what it needs to clean up
  - { name: defined.apiextensions.crossplane.io, duty: delete every composite of the kind and then its CRD, leaks: those composites and all that they composed }
  - { name: offered.apiextensions.crossplane.io, duty: delete every claim of the kind and then its CRD, leaks: those claims }
  - { name: revision.pkg.crossplane.io, duty: take the package out of the Lock, leaks: 'its entry in the Lock, which then conflicts with a new install' }

errorClasses:
  - code: invalid-configuration
    match: refuse to update the external resource|requires replacing it|no compatible Compositions found
    examples: ['update failed: refuse to update the external resource because the following update requires replacing it']
    nearMisses: ['Successfully requested update of external resource']

advice:
  - match: cannot determine creation result
    text: >-
      The provider never tries again by itself. Look in the cloud for a resource made at the annotation's time. If it is there, set the annotation
      crossplane.io/external-name to its ID. Only then remove crossplane.io/external-create-pending, or a second one is made.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#creation-annotations
  - match: refuse to update the external resource
    text: Crossplane never replaces a resource. Put the field in spec.forProvider back to its value in status.atProvider, or make a new resource and delete this one.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#immutable-fields
  - match: ProviderConfig\S* \\?"([^"\\]+)\\?" not found
    instead: true
    text: Create the ProviderConfig $1 again, with credentials for the same account, or change spec.providerConfigRef. A deletion needs it too.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#providerconfigref
  - match: no resources matched selector
    text: Give the resource that it should refer to the labels of the selector in spec.forProvider. With matchControllerRef, both must belong to one composite.
    url: https://docs.crossplane.io/latest/managed-resources/managed-resources/#matching-by-selector
  - match: no compatible Compositions found
    text: Install a Composition whose spec.compositeTypeRef is this kind and version, and whose labels match the compositionSelector.
    url: https://docs.crossplane.io/latest/composition/composite-resources/#composition-selection
  - code: [credentials-refused, permission-denied]
    when: has(self.spec.forProvider) && has(self.spec.providerConfigRef.name)
    text: Mend the identity in spec.credentials of the ProviderConfig ${self.spec.providerConfigRef.name}, or grant it the action in the error.
    url: https://docs.crossplane.io/latest/packages/providers/#provider-configuration
  - match: This resource is in-use by \d+ [Uu]sage
    instead: true
    text: A Usage protects it. Delete the resource that uses it first, or else the Usage that the error names. With spec.replayDeletion on the Usage, the deletion then follows at once.
    url: https://docs.crossplane.io/latest/managed-resources/usages/#replay-blocked-deletion-attempt
  - match: cannot find an active FunctionRevision|cannot gRPC dial target|active FunctionRevision \S+ has an empty
    text: A function in the Composition's pipeline does not run. Install the Function that the step's functionRef names, and see that it is Healthy.
    url: https://docs.crossplane.io/latest/composition/compositions/#verify-a-composition-function
  - match: (?:incompatible|missing) dependencies
    kind: [Provider, Function, Configuration, '*Revision']
    text: Install the package that the error names, or set spec.package of the one that is installed to a version within the constraint.
    url: https://docs.crossplane.io/latest/packages/providers/#manage-dependencies
  - match: cannot establish control of object
    text: Another package owns this CRD, often the same provider from another registry. Keep one, and do not delete a package while it has managed resources.

keeps:
  - annotations: [crossplane.io/paused, crossplane.io/external-create-*]
  - kinds: [{ group: pkg.crossplane.io, kind: Provider }, { group: pkg.crossplane.io, kind: Function }]
    paths: [spec.package, status.currentRevision]
