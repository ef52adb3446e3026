apiVersion: refloat/v1
kind: Pack
name: hive
summary: ClusterDeployment, provision, deprovision, DNSZone
needs: [kubernetes]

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
      when: self.metadata.annotations['hive.openshift.io/reconcile-pause'] == 'true'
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
        advice: Raise spec.installAttemptsLimit, or remove it.
      - when: self.metadata.annotations['hive.openshift.io/protected-delete'] == 'true'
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

advice:
  - kind: ClusterDeployment
    code: hook-pending
    text: If it may go, remove the annotation.
    command: [annotate, hive.openshift.io/protected-delete-]

keeps:
  - { kinds: [{ group: hive.openshift.io, kind: ClusterProvision }], paths: [spec.installLog] }
