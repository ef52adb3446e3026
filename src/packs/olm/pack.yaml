apiVersion: refloat/v1
kind: Pack
name: olm
summary: A Subscription whose catalog, bundle or install plan failed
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
    faults:
      - each: self.status.conditions.filter(c, c.type in ['BundleUnpackFailed', 'InstallPlanFailed'] && c.status == 'True')
        code: run-failed
        basis: specific
        text: could not install its operator, and does not try again
        quote: item.message
        field: [status, conditions]
        advice: Mend the cause, then delete the failed InstallPlan, or the unpack Job and its ConfigMap.
      # Any catalog's trouble sets this condition, but only its own stops the Subscription.
      - when: condition('CatalogSourcesUnhealthy').message.matches('^targeted catalogsource .* missing')
        code: reference-missing
        basis: proven
        text: needs a CatalogSource that does not exist
        quote: condition('CatalogSourcesUnhealthy').message
        field: [spec, source]
        advice: Correct spec.source, or create that CatalogSource.
      - when: condition('CatalogSourcesUnhealthy').message.matches('^targeted catalogsource .* unhealthy')
        code: controller-error
        basis: general
        text: needs a CatalogSource that is unhealthy
        quote: condition('CatalogSourcesUnhealthy').message
        field: [spec, source]
        advice: Read the log of that catalog's Pod.
