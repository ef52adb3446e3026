apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: Subscription
  metadata:
    name: cert-manager-operator
    uid: 84051401-9ea2-400d-8005-82ae4861fb72
    creationTimestamp: '2026-11-18T03:03:41Z'
    namespace: cert-manager-operator
  spec:
    name: cert-manager-operator
    channel: stable
    source: partner-catalog
    sourceNamespace: openshift-marketplace
    installPlanApproval: Automatic
  status:
    currentCSV: cert-manager-operator.v1.7.1
    state: UpgradePending
    conditions:
    - type: CatalogSourcesUnhealthy
      status: 'False'
      lastTransitionTime: '2026-11-18T03:03:41Z'
      reason: AllCatalogSourcesHealthy
      message: all available catalogsources are healthy
    - type: InstallPlanFailed
      status: 'True'
      lastTransitionTime: '2026-11-18T03:05:41Z'
      reason: InstallComponentFailed
      message: 'error validating existing CRs against new CRD''s schema for "clusterissuers.cert-manager.io": error listing resources in GroupVersionResource schema.GroupVersionResource{Group:"cert-manager.io",
        Version:"v1alpha2", Resource:"clusterissuers"}: conversion webhook for cert-manager.io/v1, Kind=ClusterIssuer failed: Post "https://cert-manager-webhook.cert-manager.svc:443/convert?timeout=30s":
        service "cert-manager-webhook" not found'
    installPlanRef:
      apiVersion: operators.coreos.com/v1alpha1
      kind: InstallPlan
      name: install-q8m4z
      namespace: cert-manager-operator
