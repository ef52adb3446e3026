apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata:
    name: install-q8m4z
    uid: 92aaa341-5e3b-4083-aab0-75372b2f63c1
    creationTimestamp: '2026-11-18T03:04:41Z'
    namespace: cert-manager-operator
    ownerReferences:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      name: cert-manager-operator
      uid: 84051401-9ea2-400d-8005-82ae4861fb72
  spec:
    approval: Automatic
    approved: true
    clusterServiceVersionNames:
    - cert-manager-operator.v1.7.1
  status:
    phase: Failed
    conditions:
    - type: Installed
      status: 'False'
      lastTransitionTime: '2026-11-18T03:05:41Z'
      reason: InstallComponentFailed
      message: 'error validating existing CRs against new CRD''s schema for "clusterissuers.cert-manager.io": error listing resources in GroupVersionResource schema.GroupVersionResource{Group:"cert-manager.io",
        Version:"v1alpha2", Resource:"clusterissuers"}: conversion webhook for cert-manager.io/v1, Kind=ClusterIssuer failed: Post "https://cert-manager-webhook.cert-manager.svc:443/convert?timeout=30s":
        service "cert-manager-webhook" not found'
