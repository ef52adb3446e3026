apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    name: tracing
    uid: 9a4933bb-fbbe-4971-9d34-592f2f6934a9
    creationTimestamp: '2026-10-12T18:02:41Z'
    namespace: tracing
  spec:
    name: tracing
    channel: stable
    source: partner-catalog
    sourceNamespace: openshift-marketplace
    installPlanApproval: Automatic
  status:
    conditions:
    - type: CatalogSourcesUnhealthy
      status: 'False'
      lastTransitionTime: '2026-10-12T18:02:41Z'
      reason: AllCatalogSourcesHealthy
      message: all available catalogsources are healthy
    - type: BundleUnpacking
      status: 'True'
      lastTransitionTime: '2026-10-12T18:02:53Z'
      reason: UnpackingInProgress
