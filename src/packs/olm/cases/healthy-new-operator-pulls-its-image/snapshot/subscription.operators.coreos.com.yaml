apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    name: backup
    uid: 4d9863d3-916b-4a79-8862-72f52343e378
    creationTimestamp: '2026-10-13T23:08:11Z'
    namespace: backup
  spec:
    name: backup
    channel: stable
    source: partner-catalog
    sourceNamespace: openshift-marketplace
    installPlanApproval: Automatic
  status:
    currentCSV: backup.v1.4.2
    installedCSV: backup.v1.4.2
    state: AtLatestKnown
    conditions:
    - type: CatalogSourcesUnhealthy
      status: 'False'
      lastTransitionTime: '2026-10-13T23:08:11Z'
      reason: AllCatalogSourcesHealthy
      message: all available catalogsources are healthy
    installPlanRef:
      apiVersion: operators.coreos.com/v1alpha1
      kind: InstallPlan
      name: install-q8m4z
      namespace: backup
