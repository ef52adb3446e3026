apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    name: datahub
    uid: c19a2f05-43bf-448c-87a6-cbb5629afdcb
    creationTimestamp: '2026-08-26T09:20:41Z'
    namespace: openshift-operators
  spec:
    name: datahub
    channel: stable
    source: partner-catalog
    sourceNamespace: openshift-marketplace
    installPlanApproval: Automatic
  status:
    currentCSV: datahub.v1.0.9
    installedCSV: datahub.v1.0.9
    state: AtLatestKnown
    conditions:
    - type: CatalogSourcesUnhealthy
      status: 'False'
      lastTransitionTime: '2026-08-26T09:20:41Z'
      reason: AllCatalogSourcesHealthy
      message: all available catalogsources are healthy
    installPlanRef:
      apiVersion: operators.coreos.com/v1alpha1
      kind: InstallPlan
      name: install-q8m4z
      namespace: openshift-operators
