apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    name: array-csi
    uid: e9dff8c0-d8a0-4d15-bd3d-77bc7bd7f954
    creationTimestamp: '2026-07-16T05:23:41Z'
    namespace: array-csi
  spec:
    name: array-csi
    channel: stable
    source: partner-catalog
    sourceNamespace: openshift-marketplace
    installPlanApproval: Automatic
  status:
    currentCSV: array-csi.v2.2.0
    installedCSV: array-csi.v2.1.0
    state: UpgradePending
    conditions:
    - type: CatalogSourcesUnhealthy
      status: 'False'
      lastTransitionTime: '2026-07-16T05:23:41Z'
      reason: AllCatalogSourcesHealthy
      message: all available catalogsources are healthy
    - type: InstallPlanFailed
      status: 'True'
      lastTransitionTime: '2026-08-25T04:33:41Z'
      reason: InstallComponentFailed
      message: 'error validating existing CRs against new CRD''s schema for "arraydrivers.storage.example.com": error validating custom resource against new schema for ArrayDriver array-csi/csi-driver:
        [[].spec.csp: Required value, [].spec.controller: Required value, [].spec.node: Required value]'
    installPlanRef:
      apiVersion: operators.coreos.com/v1alpha1
      kind: InstallPlan
      name: install-q8m4z
      namespace: array-csi
