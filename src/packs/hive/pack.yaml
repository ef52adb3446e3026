apiVersion: refloat/v1
kind: Pack
name: hive
summary: ClusterDeployment, provision, deprovision, DNSZone
needs: [kubernetes]
runsIn: [hive]

kinds:
  - group: hive.openshift.io
    kind: ClusterDeployment
    shortNames: [cd]
    cluster: true
    limits: { installing: 1h30m, deleting: 1h, waking: 45m, secondAttempt: 1h }
    guest: { secret: self.spec.clusterMetadata.adminKubeconfigSecretRef.name, key: kubeconfig, server: self.status.apiURL }
    waitsInGuest:
      - { when: condition('Ready').reason == 'WaitingForNodes', group: '', kind: Node }
      - { when: condition('Ready').reason == 'WaitingForClusterOperators', group: config.openshift.io, kind: ClusterOperator }
    otherConditions: []
    conditions:
      ProvisionFailed:
        healthy: 'False'
        meaning: The last install attempt failed. Hive tries again, up to its limit.
      ProvisionStopped: { healthy: 'False', relayed: true, meaning: Hive has given up installing. }
      InstallLaunchError: { healthy: 'False', meaning: The install Pod cannot start. }
      DeprovisionLaunchError:
        healthy: 'False'
        meaning: The uninstall Job cannot start, or its credentials are refused.
      AuthenticationFailure:
        healthy: 'False'
        code: credentials-refused
        meaning: The cloud refuses the credentials.
      DNSNotReady: { healthy: 'False', meaning: 'The managed DNS zone is not ready, or not delegated.' }
      InstallImagesNotResolved: { healthy: 'False', meaning: The installer's image could not be read from the release. }
      InstallerImageResolutionFailed:
        healthy: 'False'
        meaning: The installer's image could not be read from the release.
      ClusterImageSetNotFound: { healthy: 'False', meaning: The ClusterImageSet does not exist. }
      ClusterInstallFailed: { healthy: 'False', meaning: The install that it refers to has failed. }
      Unreachable:
        healthy: 'False'
        harmless: [ClusterHibernating]
        meaning: Hive cannot reach the cluster's API server.
      AWSPrivateLinkFailed: { healthy: 'False', meaning: The private link to the cluster's API cannot be set up or removed. }
      PrivateLinkFailed: { healthy: 'False', meaning: The private link to the cluster's API cannot be set up or removed. }
      SyncSetFailed: { healthy: 'False', meaning: A SyncSet cannot be applied to the cluster. }
      ControlPlaneCertificateNotFound: { healthy: 'False', meaning: A Secret for the API certificate does not exist. }
      IngressCertificateNotFound: { healthy: 'False', meaning: A Secret for an ingress certificate does not exist. }
      RelocationFailed: { healthy: 'False', meaning: It could not be moved to another Hive. }
      RequirementsMet: { healthy: 'True', meaning: Everything that an install needs is there. }
      ClusterInstallRequirementsMet: { healthy: 'True', meaning: Everything that the referred install needs is there. }
      Ready:
        healthy: 'True'
        harmless: [StoppingOrHibernating, Initialized]
        meaning: The cluster runs, with its nodes and operators ready.
      Hibernating:
        healthy: any
        harmful: [FailedToStop, FailedToStart]
        meaning: Its instances are stopped on purpose.
      Provisioned: { healthy: any, meaning: The install has finished. The reason gives the stage. }
    states:
      - when: self.spec.powerState == 'Hibernating' && condition('Hibernating').reason in ['FailedToStop', 'FailedToStart']
        phase: Hibernating
      - { when: self.spec.powerState == 'Hibernating', phase: Hibernating, settled: true }
      - { when: self.spec.installed == true, phase: Running, since: self.status.installedTimestamp }
      # An older curator holds an install back with a limit of no attempts, until its pre-hooks have run.
      - when: condition('ProvisionStopped').status == 'True' && self.spec.?installAttemptsLimit.orValue(1) != 0
        phase: Failed
        symptom: gave up installing
        since: condition('ProvisionStopped').lastTransitionTime
        final: true
      - { phase: Installing, symptom: has been installing, since: self.metadata.creationTimestamp, limit: installing, busy: true }
    pause:
      when: self.metadata.annotations['hive.openshift.io/reconcile-pause'].matches('^(?:1|t|T|true|True|TRUE)$')
      setting: the annotation hive.openshift.io/reconcile-pause
      field: [metadata, annotations, hive.openshift.io/reconcile-pause]
      reachesMembers: true
      lift: { metadata: { annotations: { hive.openshift.io/reconcile-pause: null } } }
    faults:
      - when: self.spec.installAttemptsLimit == 0 && !has(self.metadata.deletionTimestamp) && self.spec.?installed.orValue(false) == false
        code: invalid-configuration
        basis: hint
        unlessWaiting: true
        text: 'has spec.installAttemptsLimit: 0, so Hive does not install it'
        field: [spec, installAttemptsLimit]
        advice: Raise spec.installAttemptsLimit, or remove it. If ProvisionStopped then stays True, create the ClusterDeployment anew.
      - when: self.metadata.annotations['hive.openshift.io/protected-delete'].matches('^(?:1|t|T|true|True|TRUE)$')
        holds: delete
        code: hook-pending
        basis: stopped
        settlesIn: 5m
        text: has the annotation hive.openshift.io/protected-delete, so Hive does not uninstall it
        field: [metadata, annotations, hive.openshift.io/protected-delete]
    fields:
      spec.preserveOnDelete: With true, deleting the ClusterDeployment leaves the cluster running in the cloud.
  - { group: hive.openshift.io, kind: ClusterDeprovision, shortNames: [cdr] }
  # One attempt to install or uninstall a cluster.
  - group: hive.openshift.io
    kind: [ClusterProvision, ClusterDeprovision]
    read: whenLed
    role: part
    limits: { running: 1h30m }
    conditions:
      AuthenticationFailure: { healthy: 'False', code: credentials-refused, meaning: The cloud refuses the credentials. }
      DeprovisionFailed: { healthy: 'False', relayed: true, meaning: 'The last uninstall Job failed or ran out of time, and Hive makes another.' }
      InstallPodStuck: { healthy: 'False', relayed: true, meaning: The install Pod is missing or Pending. }
    states:
      - { when: self.spec.stage == 'complete', phase: Complete, settled: true }
      - { when: self.status.completed == true, phase: Complete, settled: true }
      - { when: self.spec.stage == 'failed', phase: Failed, symptom: has failed, final: true }
      - { phase: Running, symptom: has been running, since: self.metadata.creationTimestamp, limit: running, busy: true }
  - group: hive.openshift.io
    kind: DNSZone
    read: whenLed
    conditions:
      InsufficientCredentials: { healthy: 'False', meaning: The zone cannot be managed. }
      AuthenticationFailure: { healthy: 'False', meaning: The zone cannot be managed. }
      APIOptInRequired: { healthy: 'False', meaning: The zone cannot be managed. }
      DNSError: { healthy: 'False', meaning: The zone cannot be managed. }
      DomainNotManaged: { healthy: 'False', meaning: The zone cannot be managed. }
  - group: hive.openshift.io
    kind: '*'
    controller: { deployment: hive-controllers }

finalizers:
  - name: hive.openshift.io/deprovision
    duty: run the uninstall Job until the cluster's cloud resources are gone
    leaks: the whole cluster, which keeps running in its cloud account
  - { name: hive.openshift.io/dnszone, duty: delete the managed DNS zone, leaks: the zone and its records }
  - { name: hive.openshift.io/dnsendpoint, duty: remove the zone's delegation from its parent zone, leaks: 'the NS records, which let somebody else claim the name' }
  - { name: hive.openshift.io/aws-private-link, duty: delete the VPC endpoint and its service and private zone, leaks: 'those, which then keep the load balancer from being deleted' }
  - { name: hive.openshift.io/private-link, duty: delete the private link to the cluster's API, leaks: 'its endpoint, service attachment and private zone' }
  - { name: hive.openshift.io/remotemachineset, duty: delete the pool's MachineSets in the cluster, leaks: those MachineSets and their instances }
  - { name: hive.openshift.io/claim, duty: delete the claimed ClusterDeployment, leaks: 'the cluster, which keeps running' }
  - { name: hive.openshift.io/clusters, duty: delete the pool's unclaimed clusters, leaks: 'those clusters, which keep running' }

advice:
  - kind: ClusterDeployment
    code: hook-pending
    text: If it may go, remove the annotation.
    command: [annotate, hive.openshift.io/protected-delete-]
  - kind: ClusterDeployment
    match: (?i)Failed to start machines.*capacity
    instead: true
    text: The zone has no room for the stopped instances, and Hive keeps asking. Wait, or give them another type in the cloud while they are stopped.
  - kind: ClusterDeployment
    match: 'Some machines are not yet running: (\S+)'
    text: Start $1 in the cloud, and see why if it stops again. Older releases of Hive ask only once.
    url: https://github.com/openshift/hive/blob/master/docs/hibernating-clusters.md
  - kind: ClusterDeployment
    code: certificate-error
    match: signed by unknown authority
    when: condition('Unreachable').status == 'True'
    instead: true
    text: The cluster's API has a new CA. On the hub, add it to the Secret that spec.clusterMetadata.adminKubeconfigSecretRef names, or to the HiveConfig's spec.additionalCertificateAuthoritiesSecretRef.
    url: https://github.com/openshift/hive/blob/master/docs/troubleshooting.md#clusters-api-certificate-changed
  - kind: [ClusterDeployment, ClusterDeprovision, DNSZone]
    code: credentials-refused
    when: self.apiVersion.startsWith('hive.openshift.io/')
    text: On the hub, put working keys for the same cloud account in the Secret that its credentialsSecretRef names.
    url: https://github.com/openshift/hive/blob/master/docs/using-hive.md#cloud-credentials
  - kind: DNSZone
    code: dns-error
    text: Give the parent zone NS records for the zone's status.nameServers. Hive does so itself only with spec.linkToParentDomain, for a parent in the HiveConfig's spec.managedDomains.
    url: https://github.com/openshift/hive/blob/master/docs/using-hive.md#managed-dns-1
  - kind: [ClusterDeployment, ClusterProvision, Pod]
    when: >-
      condition(get('hive.openshift.io', 'ClusterDeployment', self.metadata.namespace, self.kind == 'ClusterDeployment' ? self.metadata.name :
      self.metadata.labels['hive.openshift.io/cluster-deployment-name']), 'ProvisionStopped').status == 'True' &&
      !has(self.metadata.deletionTimestamp) && !('hive.openshift.io/uninstall' in self.metadata.?labels.orValue({}))
    code: [run-failed, quota-exceeded, permission-denied, credentials-refused, controller-error, dns-error, network-error]
    aside: true
    text: Hive has stopped for good, and a higher limit does not start it again. Once the cause is mended, delete the ClusterDeployment and create it anew.
    url: https://github.com/openshift/hive/blob/master/docs/troubleshooting.md#cluster-install-fails

keeps:
  - { kinds: [{ group: hive.openshift.io, kind: ClusterProvision }], paths: [spec.installLog] }
