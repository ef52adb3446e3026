apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: InstallPlan
  metadata:
    name: install-q8m4z
    uid: 1111b331-b339-43a7-87d1-73064f92b103
    creationTimestamp: '2026-08-25T04:31:41Z'
    namespace: array-csi
    ownerReferences:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: Subscription
      name: array-csi
      uid: e9dff8c0-d8a0-4d15-bd3d-77bc7bd7f954
  spec:
    approval: Automatic
    approved: true
    clusterServiceVersionNames:
    - array-csi.v2.2.0
  status:
    phase: Failed
    conditions:
    - type: Installed
      status: 'False'
      lastTransitionTime: '2026-08-25T04:33:41Z'
      reason: InstallComponentFailed
      message: 'error validating existing CRs against new CRD''s schema for "arraydrivers.storage.example.com": error validating custom resource against new schema for ArrayDriver array-csi/csi-driver:
        [[].spec.csp: Required value, [].spec.controller: Required value, [].spec.node: Required value]'
