apiVersion: refloat/v1
kind: Pack
name: kamaji
summary: TenantControlPlane, DataStore
needs: [cluster-api]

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
      # Nothing dates a migration, so only a fault in its Job is an alarm.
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

advice:
  - kind: TenantControlPlane
    match: unable to (?:check if|create the|delete the) (?:datastore|user)
    text: Kamaji cannot use the DataStore in spec.dataStore. Check its spec.endpoints from Kamaji's Pod, and the certificates in its spec.tlsConfig. A deletion needs it too.
  - kind: TenantControlPlane
    match: non consecutive Kubernetes minor|cannot downgrade to a previous minor
    text: Set spec.kubernetes.version to the minor version that runs, or the next one.
  - kind: Service
    code: load-balancer-pending
    when: self.metadata.ownerReferences.exists(o, o.kind == 'TenantControlPlane')
    aside: true
    text: Without a load balancer in the management cluster, set the TenantControlPlane's spec.controlPlane.service.serviceType to NodePort, and give spec.networkProfile.address.

keeps:
  - kinds: [{ group: kamaji.clastix.io, kind: TenantControlPlane }]
    paths: [spec.dataStore, status.kubernetesResources.version]
