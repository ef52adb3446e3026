apiVersion: refloat/v1
kind: Pack
name: gitops
summary: Flux, Argo CD and Helm, as owners that wait on, prune or re-create objects
needs: [kubernetes, assisted]
runsIn: [flux-system]
alsoReads: [source.toolkit.fluxcd.io]

kinds:
  - group: kustomize.toolkit.fluxcd.io
    kind: Kustomization
    shortNames: [ks]
    renewsDates: true
    read: withoutClusters
    aggregates: true
    limits: { condition: 1h, deleting: 30m }
    conditions:
      Ready: { healthy: 'True', meaning: Its revision was applied and passed its health checks. }
      Healthy: { healthy: 'True', relayed: true, meaning: The objects that it checks are ready. }
      Reconciling: { healthy: 'False', busyFor: 2h, relayed: true, meaning: 'It is applying, checking, or about to try again.' }
    pause: &suspend
      when: self.spec.suspend == true
      setting: 'spec.suspend: true'
      field: [spec, suspend]
      lift: { spec: { suspend: false } }
    controller: { deployment: kustomize-controller }
    waitsOn:
      - { ref: self.spec.sourceRef, group: source.toolkit.fluxcd.io }
      - { ref: self.spec.dependsOn, group: kustomize.toolkit.fluxcd.io, kind: Kustomization }
      # Of an inventory's namespace_name_group_kind entries, only those that the message names are read.
      - when: '!has(self.spec.kubeConfig)'
        ref: >-
          self.status.inventory.entries.map(e, e.id.split('_'))
          .filter(p, size(p) == 4 && self.status.conditions.exists(c, c.message.contains(p[3] + '/' + (p[0] == '' ? '' : p[0] + '/') + p[1] + ' ')))
          .map(p, {'namespace': p[0], 'name': p[1], 'group': p[2], 'kind': p[3]})
        missing: ignore
    fields:
      spec.prune: Objects that leave the source are deleted, clusters included. The annotation kustomize.toolkit.fluxcd.io/prune set to disabled exempts one.
      spec.deletionPolicy: Whether deleting this deletes what it applied. By default it does if spec.prune is true.
      spec.suspend: Nothing is applied, and changes made by hand stay.
  - group: helm.toolkit.fluxcd.io
    kind: HelmRelease
    shortNames: [hr]
    renewsDates: true
    read: withoutClusters
    aggregates: true
    limits: { condition: 1h, deleting: 30m }
    conditions:
      Ready: { healthy: 'True', meaning: The release matches its spec. }
      Released: { healthy: 'True', meaning: The last install or upgrade succeeded. }
      Stalled: { healthy: 'False', relayed: true, meaning: 'It has used up its retries, or cannot work as it is written.' }
      Reconciling: { healthy: 'False', busyFor: 2h, relayed: true, meaning: Helm is at work. }
      Remediated: { healthy: any, meaning: A failed release was rolled back or uninstalled. }
      Drifted: { healthy: any, meaning: Its objects differ from the release. }
    pause: *suspend
    controller: { deployment: helm-controller }
    waitsOn:
      - { ref: self.spec.chart.spec.sourceRef, group: source.toolkit.fluxcd.io }
      - { ref: self.spec.chartRef, group: source.toolkit.fluxcd.io }
      - { ref: self.spec.dependsOn, group: helm.toolkit.fluxcd.io, kind: HelmRelease }
      - when: '!has(self.spec.kubeConfig)'
        workloadsIn: 'has(self.spec.targetNamespace) ? self.spec.targetNamespace : self.metadata.namespace'
        where: &released item.metadata.labels['helm.toolkit.fluxcd.io/name'] == self.metadata.name && item.metadata.labels['helm.toolkit.fluxcd.io/namespace'] == self.metadata.namespace
        certainty: likely
      - { group: cluster.x-k8s.io, kind: Cluster, namespace: "'*'", where: *released, certainty: likely }
  - group: source.toolkit.fluxcd.io
    kind: '*'
    pause: *suspend
    controller: { deployment: source-controller }
  - group: argoproj.io
    kind: Application
    shortNames: [app]
    read: withoutClusters
    aggregates: true
    limits: { syncing: 3h, failing: 30m, deleting: 1h }
    # Its conditions have no status: each is there only while it holds.
    otherConditions: []
    states:
      - { when: "self.status.operationState.phase == 'Running'", phase: Syncing, symptom: has been syncing, since: self.status.operationState.startedAt, limit: syncing, busy: true }
      - when: self.status.operationState.phase in ['Failed', 'Error'] && self.status.sync.status != 'Synced'
        phase: SyncFailed
        symptom: has been out of sync after a failed sync
        since: self.status.operationState.finishedAt
        limit: failing
        failure: true
      - when: self.status.conditions.exists(c, c.type.endsWith('Error'))
        phase: Failing
        symptom: has been reporting an error
        since: self.status.conditions.filter(c, c.type.endsWith('Error'))[0].lastTransitionTime
        limit: failing
        failure: true
    errors:
      - text: self.status.conditions.filter(c, c.type.endsWith('Error')).map(c, c.message)
      - { text: self.status.operationState.message, when: "self.status.operationState.phase in ['Failed', 'Error'] && self.status.sync.status != 'Synced'" }
      - { text: self.status.operationState.message, when: "self.status.operationState.phase == 'Running'", maybe: true }
    waitsOn:
      - when: self.spec.destination.server == 'https://kubernetes.default.svc' || self.spec.destination.name == 'in-cluster'
        ref: >-
          self.status.resources.filter(r, has(self.metadata.deletionTimestamp) && r.kind != 'Secret' && r.kind != 'ConfigMap' ||
          has(self.status.operationState.message) && self.status.operationState.message.contains('/' + r.kind + '/' + r.name))
        group: ''
        missing: ignore
    faults:
      - each: self.status.conditions.filter(c, has(self.metadata.deletionTimestamp) && c.message.matches('cluster "[^"]+" not found|no clusters with this name'))
        code: finalizer-held
        basis: specific
        text: keeps its finalizer ${self.metadata.finalizers.join(' and ')}, whose work lies in a cluster that Argo CD no longer knows
        quote: item.message
        field: [metadata, finalizers]
        advice: If that cluster still exists, add it to Argo CD again. If it is gone, so is all that there was to clean up, and the finalizer can be removed.
      - when: >-
          self.status.resources.exists(r, has(r.requiresDeletionConfirmation) && r.requiresDeletionConfirmation && (has(self.metadata.deletionTimestamp) || has(r.requiresPruning))) &&
          !(has(self.metadata.annotations) && 'argocd.argoproj.io/deletion-approved' in self.metadata.annotations)
        code: approval-pending
        basis: proven
        settlesIn: 30m
        text: waits for somebody to confirm that its objects may be deleted
        field: [status, resources]
        advice: If they may go, set the annotation argocd.argoproj.io/deletion-approved on the Application to the present time.
        url: https://argo-cd.readthedocs.io/en/stable/user-guide/sync-options/#resource-deletion-with-confirmation
    fields:
      spec.syncPolicy.automated.prune: Objects that leave Git are deleted, clusters included. The sync option Prune=false exempts one.
      spec.syncPolicy.automated.selfHeal: Changes made by hand are undone, and deleted objects are made again.

finalizers:
  - name: finalizers.fluxcd.io
    duty: delete what it applied, uninstall its release, or drop its artifact
    leaks: the objects that it applied, which stay with no owner
  - { name: resources-finalizer.argocd.argoproj.io*, duty: delete the Application's objects and wait for them, leaks: 'those objects, which stay with no owner' }
  - { name: pre-delete-finalizer.argocd.argoproj.io*, duty: run the PreDelete hooks, leaks: whatever those hooks clean up }
  - { name: post-delete-finalizer.argocd.argoproj.io*, duty: run the PostDelete hooks, leaks: whatever those hooks clean up }

phrases:
  # Flux reports a health check that ran out of time as a failure, at every try while a cluster is being made.
  polling: "timeout waiting for: \\[|^(?:\\w+: )?dependency '[^']+' is not ready"

advice:
  - kind: Application
    match: (?i)appproject\S* \\*"([^"\\]+)\\*" not found
    instead: true
    text: Create the AppProject $1 again, with the same destinations. The finalizer resources-finalizer.argocd.argoproj.io on a project keeps it until its Applications are gone.
    url: https://argo-cd.readthedocs.io/en/stable/operator-manual/declarative-setup/#projects
  - kind: HelmRelease
    match: another operation \(install/upgrade/rollback\) is in progress
    text: An interrupted run left the release pending. Roll it back with `helm rollback`, to the last revision that `helm history` calls deployed.
  - kind: HelmRelease
    code: permission-denied
    when: has(self.metadata.deletionTimestamp) && has(self.spec.serviceAccountName)
    aside: true
    text: Flux uninstalls as the service account ${self.spec.serviceAccountName}. If the release never installed, nothing is lost by releasing the finalizer.
    url: https://fluxcd.io/flux/components/helm/helmreleases/#role-based-access-control
  - kind: HelmRelease
    when: condition('Stalled').reason == 'RetriesExceeded'
    aside: true
    text: Flux has used up its retries. Once the cause is mended, run `flux reconcile helmrelease ${self.metadata.name} -n ${self.metadata.namespace} --reset`.
    url: https://fluxcd.io/flux/components/helm/helmreleases/#resetting-remediation-retries
  - kind: Kustomization
    match: field is immutable
    text: Put the field back in the source, or give the changed object a new name. Forcing it deletes the object first, which for a cluster's objects deletes machines.
    url: https://fluxcd.io/flux/components/kustomize/kustomizations/#force
  - kind: Application
    when: self.status.operationState.phase in ['Failed', 'Error']
    aside: true
    text: Argo CD does not sync a commit again once it has failed. When the cause is mended, sync by hand or push a commit.
    url: https://argo-cd.readthedocs.io/en/stable/user-guide/auto_sync/#automated-sync-semantics
  # These are mended by changing or deleting the cause, which its owner would undo.
  - code: &edited [paused, unmanaged, scaled-to-zero, invalid-configuration, reference-missing, webhook-failing, apiservice-unavailable, budget-blocks-drain, quota-exceeded]
    when: self.metadata.labels['kustomize.toolkit.fluxcd.io/name'] != '' && !has(self.metadata.deletionTimestamp)
    aside: true
    text: Flux applies this object, and puts back what its source sets. Change it in the source of the Kustomization ${self.metadata.labels['kustomize.toolkit.fluxcd.io/namespace']}/${self.metadata.labels['kustomize.toolkit.fluxcd.io/name']}, or suspend that first.
    url: https://fluxcd.io/flux/components/kustomize/kustomizations/#suspending-and-resuming
  # Controllers copy annotations to what they make, so the ID must name this very object.
  - code: *edited
    when: self.metadata.annotations['argocd.argoproj.io/tracking-id'].contains('/' + self.kind + ':') && !has(self.metadata.deletionTimestamp)
    aside: true
    text: Argo CD applies this object, and with selfHeal puts back what Git sets. Change it in the source of the Application ${self.metadata.annotations['argocd.argoproj.io/tracking-id'].split(':')[0]}.
    url: https://argo-cd.readthedocs.io/en/stable/user-guide/auto_sync/#automated-sync-semantics
  - code: *edited
    when: self.metadata.annotations['meta.helm.sh/release-name'] != '' && !has(self.metadata.deletionTimestamp) && !has(self.metadata.ownerReferences)
    aside: true
    text: This object belongs to the Helm release ${self.metadata.annotations['meta.helm.sh/release-name']}. Change the release's values too, or its next upgrade may undo the change.

keeps:
  - annotations: [argocd.argoproj.io/tracking-id, argocd.argoproj.io/deletion-approved, meta.helm.sh/release-name, meta.helm.sh/release-namespace]
  - kinds: [{ group: kustomize.toolkit.fluxcd.io, kind: Kustomization }]
    paths: [status.inventory]
  - kinds: [{ group: argoproj.io, kind: Application }]
    paths: [spec.destination, status.resources.group, status.resources.kind, status.resources.name, status.resources.namespace, status.sync.status]
