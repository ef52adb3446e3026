apiVersion: refloat/v1
kind: Pack
name: olm
summary: Subscriptions, catalogs, install plans and ClusterServiceVersions
needs: [kubernetes]

kinds:
  - group: operators.coreos.com
    kind: Subscription
    read: whenLed
    waitsOn:
      - when: self.status.conditions.exists(c, c.type.endsWith('Failed') && c.status == 'True' && c.message.matches('(?i)unpack'))
        group: batch
        kind: Job
        namespace: self.spec.sourceNamespace
        where: >-
          has(item.metadata.labels) && 'operatorframework.io/bundle-unpack-ref' in item.metadata.labels ||
          item.metadata.name.matches('^[0-9a-f]{63}$') ||
          item.metadata.ownerReferences.exists(o, o.kind == 'ConfigMap')
      - { group: operators.coreos.com, kind: CatalogSource, name: self.spec.source, namespace: self.spec.sourceNamespace, missing: ignore }
      - { group: operators.coreos.com, kind: ClusterServiceVersion, name: self.status.currentCSV, missing: ignore }
      - when: condition('ResolutionFailed').status == 'True'
        group: operators.coreos.com
        kind: ClusterServiceVersion
        where: condition('ResolutionFailed').message.contains('clusterserviceversion ' + item.metadata.name + ' exists and is not referenced')
        awaited: true
      # One catalog that does not answer stops every resolution that can see it.
      - when: condition('ResolutionFailed').status == 'True'
        group: operators.coreos.com
        kind: CatalogSource
        namespace: "'*'"
        where: condition('ResolutionFailed').message.contains(item.metadata.name)
    faults:
      - each: self.status.conditions.filter(c, c.type in ['BundleUnpackFailed', 'InstallPlanFailed'] && c.status == 'True')
        code: run-failed
        basis: specific
        text: could not install its operator, and does not try again
        quote: item.message
        field: [status, conditions]
        advice: Mend the cause. Then delete the failed unpack Job and its ConfigMap. If there is a failed InstallPlan, save the Subscription, delete both and the new ClusterServiceVersion, and subscribe again.
        url: &unpack https://olm.operatorframework.io/docs/troubleshooting/subscription/#subscriptions-failing-due-to-unpacking-errors
      - when: condition('ResolutionFailed').status == 'True' && condition('ResolutionFailed').message.contains('constraints not satisfiable')
        code: invalid-configuration
        basis: specific
        unlessWaiting: true
        text: asks for an operator that OLM cannot resolve
        quote: condition('ResolutionFailed').message
        field: [status, conditions]
      # Any catalog's trouble sets this condition, but only its own stops the Subscription.
      - when: condition('CatalogSourcesUnhealthy').message.matches('^targeted catalogsource .* missing')
        code: reference-missing
        basis: proven
        text: needs a CatalogSource that does not exist
        quote: condition('CatalogSourcesUnhealthy').message
        field: [spec, source]
        advice: Correct spec.source and spec.sourceNamespace, or create that CatalogSource.
      - when: condition('CatalogSourcesUnhealthy').message.matches('^targeted catalogsource .* unhealthy')
        code: controller-error
        basis: general
        text: needs a CatalogSource that is unhealthy
        quote: condition('CatalogSourcesUnhealthy').message
        field: [spec, source]
        advice: Read the log of that catalog's Pod.
        url: https://olm.operatorframework.io/docs/troubleshooting/catalogsource/#how-to-debug-a-failing-catalogsource
  - group: operators.coreos.com
    kind: CatalogSource
    shortNames: [catsrc]
    read: whenLed
    role: part
    states:
      - when: self.status.connectionState.lastObservedState == 'TRANSIENT_FAILURE'
        phase: Unreachable
        symptom: does not answer
        limit: condition
    waitsOn: [{ group: '', kind: Pod, whose: "item.metadata.labels['olm.catalogSource']" }]
  - group: operators.coreos.com
    kind: ClusterServiceVersion
    shortNames: [csv]
    read: whenLed
    # OLM copies an operator's version, with its phase, into every namespace that the operator serves. The original speaks for all.
    excused: >-
      self.status.reason == 'Copied' &&
      troubled(get('operators.coreos.com', 'ClusterServiceVersion', self.metadata.annotations['olm.operatorNamespace'], self.metadata.name))
    # Its conditions are a history of its phases.
    otherConditions: []
    states:
      - { when: "self.status.phase in ['Succeeded', 'Replacing']", phase: Succeeded, settled: true }
      - { when: has(self.status.phase), phase: Installing, symptom: has not finished installing, since: self.status.lastTransitionTime, limit: condition, settled: true }
    waitsOn: [{ group: apps, kind: Deployment, name: 'self.spec.install.spec.deployments.map(d, d.name)', missing: ignore }]
    faults:
      - each: >-
          list('operators.coreos.com', 'Subscription', self.metadata.namespace).map(s, condition(s, 'ResolutionFailed'))
          .filter(c, c.?status.orValue('') == 'True' && c.message.contains('clusterserviceversion ' + self.metadata.name + ' exists and is not referenced'))
        code: invalid-configuration
        basis: proven
        text: belongs to no Subscription, which stops every install and upgrade in its namespace
        quote: item.message
      - each: &unmet self.status.requirementStatus.filter(r, self.status.reason == 'RequirementsNotMet' && r.status != 'Present')
        when: item.kind == 'ServiceAccount' && item.status == 'PresentNotSatisfied'
        code: permission-denied
        basis: specific
        text: waits for rights that ServiceAccount ${item.name} lacks
        quote: "[item.message] + item.?dependents.orValue([]).filter(d, d.status != 'Satisfied').map(d, d.message)"
        field: [status, requirementStatus]
      - each: *unmet
        when: item.status == 'NotPresent'
        code: reference-missing
        basis: specific
        text: needs ${item.kind} ${item.name}, which does not exist
        field: [status, requirementStatus]
      - each: *unmet
        when: item.status != 'NotPresent' && item.kind != 'ServiceAccount'
        code: invalid-configuration
        basis: specific
        text: has a requirement on ${item.kind} ${item.name} that is not met
        quote: item.message
        field: [status, requirementStatus]
      - when: self.status.reason in ['NoOperatorGroup', 'TooManyOperatorGroups', 'UnsupportedOperatorGroup', 'NoTargetNamespaces']
        code: invalid-configuration
        basis: specific
        text: does not fit the OperatorGroups of its namespace
        quote: self.status.message
        field: [status, reason]
        advice: Keep exactly one OperatorGroup in the namespace, with target namespaces that the operator's installModes allow.
        url: https://olm.operatorframework.io/docs/troubleshooting/clusterserviceversion/#failed-csv-reasons
      - when: self.status.reason in ['OwnerConflict', 'InterOperatorGroupOwnerConflict']
        code: invalid-configuration
        basis: specific
        text: provides an API that another installed operator owns
        quote: self.status.message
        field: [status, reason]
        advice: Find the other with `kubectl get csv --all-namespaces`. Uninstall one of the two, or give their OperatorGroups target namespaces that do not overlap. Keep the CRDs.
        url: https://olm.operatorframework.io/docs/advanced-tasks/operator-scoping-with-operatorgroups/

finalizers:
  - name: operators.coreos.com/csv-cleanup
    duty: delete the operator's cluster roles and webhooks
    leaks: 'those, and a webhook with no server then refuses writes'
    releasedBy: olm-operator

advice:
  - match: error validating (?:existing CRs|custom resource) against new (?:CRD's )?schema
    instead: true
    text: >-
      OLM keeps the old CRD, because an existing object does not fit the new schema, and it does not try again. Give that object the
      fields that the error names. Then save the Subscription, delete it with the failed InstallPlan and the new ClusterServiceVersion, and subscribe again.
  - match: clusterserviceversion (\S+) exists and is not referenced by a subscription
    text: OLM does not adopt $1. Delete that ClusterServiceVersion and the Subscription, then subscribe again. The operator stops until then, and its custom resources stay.
    url: https://olm.operatorframework.io/docs/troubleshooting/subscription/#a-subscription-fails-because-i-deleted-a-similar-subscription-and-left-the-csv-it-installed
  - match: no operators found (?:in|with|matching)
    text: Set spec.name, spec.channel and spec.startingCSV to what `kubectl get packagemanifest` lists for that catalog. One Subscription that does not resolve stops all in its namespace.
    url: https://olm.operatorframework.io/docs/tasks/list-operators-available-to-install/
  - match: api-server resource not found installing
    instead: true
    text: This version of the operator needs an API that the cluster does not serve, and no retry mends that. Subscribe to a newer channel, or install the CRD if it is another operator's.
    url: https://olm.operatorframework.io/docs/troubleshooting/subscription/#subscription-fails-due-to-missing-apis
  - kind: Job
    code: run-failed
    when: self.metadata.name.matches('^[0-9a-f]{63}$') || 'operatorframework.io/bundle-unpack-ref' in self.metadata.labels
    instead: true
    text: Check that the nodes can pull the operator's bundle image. Then delete this Job and the ConfigMap that owns it, and OLM unpacks again.
    url: *unpack
  - kind: ClusterServiceVersion
    when: self.status.reason == 'RequirementsNotMet'
    text: Its status.requirementStatus lists what is not Present. Restore that, or delete it and its Subscription and subscribe again.
    url: https://olm.operatorframework.io/docs/troubleshooting/clusterserviceversion/#how-to-debug-a-failing-csv
  - kind: CatalogSource
    aside: true
    text: Its Pod must pull spec.image and answer on port 50051. A cluster that cannot reach the default catalogs should have them turned off.
    url: https://olm.operatorframework.io/docs/troubleshooting/catalogsource/#how-to-debug-a-failing-catalogsource
