apiVersion: refloat/v1
kind: Pack
name: kamaji
summary: TenantControlPlane, DataStore
needs: [cluster-api]
runsIn: [kamaji-system]

kinds:
  - group: kamaji.clastix.io
    kind: TenantControlPlane
    shortNames: [tcp]
    cluster: true
    writesNoConditions: true
    limits: { provisioning: 20m, changing: 40m, deleting: 20m }
    # Only its Deployment's conditions, which it copies, date a change.
    states:
      - { when: "self.status.kubernetesResources.version.status == 'Ready'", phase: Ready }
      - { when: "self.status.kubernetesResources.version.status == 'Sleeping'", phase: Sleeping, settled: true }
      - { when: "self.status.kubernetesResources.version.status == 'WriteLimited'", phase: WriteLimited, settled: true }
      # Only its Job dates a migration.
      - { when: "self.status.kubernetesResources.version.status == 'Migrating'", phase: Migrating, symptom: is moving to another DataStore, busy: true }
      - when: self.status.kubernetesResources.version.status == 'NotReady'
        phase: NotReady
        symptom: has not been ready
        since: self.status.kubernetesResources.deployment.conditions.filter(c, c.type == 'Available').map(c, c.lastTransitionTime).join('')
        limit: provisioning
      - when: self.status.kubernetesResources.version.status in ['Upgrading', 'CertificateAuthorityRotating']
        phase: Updating
        symptom: has been rolling out
        since: self.status.kubernetesResources.deployment.conditions.filter(c, c.type == 'Progressing').map(c, c.lastUpdateTime).join('')
        limit: changing
        busy: true
      - { phase: Provisioning, symptom: has been provisioning, since: self.metadata.creationTimestamp, limit: provisioning, busy: true }
    pause:
      when: "'kamaji.clastix.io/paused' in self.metadata.annotations"
      setting: the annotation kamaji.clastix.io/paused
      field: [metadata, annotations, kamaji.clastix.io/paused]
      lift: { metadata: { annotations: { kamaji.clastix.io/paused: null } } }
    members:
      - { group: apps, kind: Deployment, name: self.metadata.name }
      - { group: '', kind: Service, name: self.metadata.name }
    waitsOn:
      - { group: kamaji.clastix.io, kind: DataStore, name: self.spec.dataStore, missing: cause }
      - when: self.status.kubernetesResources.version.status == 'Migrating'
        group: batch
        kind: Job
        namespace: "'*'"
        whose: item.metadata.labels['tcp.kamaji.clastix.io/namespace'] + '/' + item.metadata.labels['tcp.kamaji.clastix.io/name']
        equals: self.metadata.namespace + '/' + self.metadata.name
    faults:
      # A try has five minutes, unless the annotation gives more.
      - each: >-
          self.status.kubernetesResources.version.status != 'Migrating' ? [] : list('batch', 'Job', '').filter(job,
          job.metadata.?labels[?'tcp.kamaji.clastix.io/name'].orValue('') == self.metadata.name &&
          job.metadata.labels['tcp.kamaji.clastix.io/namespace'] == self.metadata.namespace)
        when: >-
          !item.?status.conditions.orValue([]).exists(c, c.type == 'Failed' && c.status == 'True') &&
          lasted(item.metadata.creationTimestamp, '40m') &&
          lasted(item.metadata.creationTimestamp, self.metadata.?annotations[?'kamaji.clastix.io/migration-timeout'].orValue('5m'))
        evenIfHealthy: true
        code: migration-stalled
        basis: specific
        since: item.metadata.creationTimestamp
        text: refuses writes, because Job ${item.metadata.namespace}/${item.metadata.name} has not moved it to DataStore ${self.spec.dataStore}
        field: [spec, dataStore]
    fields:
      spec.dataStore: Where its data is kept. Changing it starts a migration, during which the cluster refuses writes.
      spec.kubernetes.version: It may rise by one minor version at a time, and never fall.
      spec.controlPlane.service.serviceType: With LoadBalancer, no certificate or Pod is made until the Service has an address.
  - group: kamaji.clastix.io
    kind: DataStore
    scope: Cluster
    read: whenLed
    otherConditions: []
    conditions:
      kamaji.clastix.io/DataStoreValidation: { healthy: 'True', decisive: true, meaning: Its certificates and credentials can be read. }
      kamaji.clastix.io/DataStoreAllowedDeletion: { healthy: any, meaning: No TenantControlPlane uses it. }
  - group: kamaji.clastix.io
    kind: '*'
    controller: { deployment: [kamaji, kamaji-controller-manager] }
  - group: controlplane.cluster.x-k8s.io
    kind: KamajiControlPlane*
    members:
      - { group: kamaji.clastix.io, kind: TenantControlPlane, name: self.metadata.name }

finalizers:
  - { name: finalizer.kamaji.clastix.io, duty: delete the tenant's data and user in the DataStore, leaks: that data and that user }
  - name: finalizer.kamaji.clastix.io/datastore-secret
    duty: keep the tenant's DataStore credentials until its data is deleted
    leaks: the tenant's data, which Kamaji can then no longer find
  - name: finalizer.kamaji.clastix.io/soot
    duty: stop the controllers that Kamaji runs against the tenant cluster
    leaks: those controllers, until Kamaji restarts
  - { name: kamaji.clastix.io/TenantControlPlane, duty: keep the DataStore while a tenant uses it, leaks: the data of those tenants }

codes:
  migration-stalled:
    title: Migration stalled
    meaning: A tenant's move to another DataStore does not end, and its cluster refuses writes.
    cause: The TenantControlPlane
    advice: >-
      Read the log of the migration Job, and mend what it names. If it timed out, raise the annotation
      kamaji.clastix.io/migration-timeout. Then delete the Job, and Kamaji makes another. Leave the tenant's freeze webhook in place, or writes may be lost.
    url: https://kamaji.clastix.io/guides/datastore-migration/

advice:
  - kind: TenantControlPlane
    match: unable to (?:check if|create the|delete the) (?:datastore|user|privileges)
    text: Kamaji cannot use the DataStore in spec.dataStore. Check its spec.endpoints from Kamaji's Pod, and the certificates in its spec.tlsConfig. A deletion needs it too.
    url: https://kamaji.clastix.io/concepts/datastore/
  - kind: TenantControlPlane
    match: non consecutive Kubernetes minor|cannot downgrade to a previous minor|unable to downgrade a TenantControlPlane
    text: Set spec.kubernetes.version to the minor version that runs, or the next one.
    url: https://kamaji.clastix.io/guides/upgrade/#upgrade-of-tenant-control-plane
  - kind: Service
    code: load-balancer-pending
    when: self.metadata.ownerReferences.exists(o, o.kind == 'TenantControlPlane')
    aside: true
    text: Without a load balancer in the management cluster, set the TenantControlPlane's spec.controlPlane.service.serviceType to NodePort, and give spec.networkProfile.address.
  - kind: Secret
    code: [finalizer-held, controller-gone]
    when: >-
      self.metadata.finalizers == ['finalizer.kamaji.clastix.io/datastore-secret'] &&
      !list('kamaji.clastix.io', 'TenantControlPlane', self.metadata.namespace).exists(t, self.metadata.name == t.metadata.name + '-datastore-config')
    instead: true
    text: Kamaji releases this only while it deletes the TenantControlPlane. If that is gone, release the finalizer yourself.
  - kind: Job
    when: self.metadata.labels['kamaji.clastix.io/component'] == 'migrate'
    aside: true
    text: The tenant refuses writes until this Job completes. If it timed out, raise the TenantControlPlane's annotation kamaji.clastix.io/migration-timeout.
    url: https://kamaji.clastix.io/guides/datastore-migration/

keeps:
  - annotations: [kamaji.clastix.io/migration-timeout]
  - kinds: [{ group: kamaji.clastix.io, kind: TenantControlPlane }]
    paths: [spec.dataStore, status.kubernetesResources.version]
