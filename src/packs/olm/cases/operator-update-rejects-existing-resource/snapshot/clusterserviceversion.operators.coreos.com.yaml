apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata:
    name: array-csi.v2.1.0
    uid: f169e017-9690-4811-842b-53a01c8ee0e6
    creationTimestamp: '2026-07-16T05:23:41Z'
    namespace: array-csi
  spec:
    version: 2.1.0
  status:
    phase: Replacing
    reason: BeingReplaced
    message: 'being replaced by csv: array-csi.v2.2.0'
    lastTransitionTime: '2026-08-25T04:32:41Z'
- apiVersion: operators.coreos.com/v1alpha1
  kind: ClusterServiceVersion
  metadata:
    name: array-csi.v2.2.0
    uid: 8c0f1a92-e290-40de-814e-46e6e672181f
    creationTimestamp: '2026-08-25T04:32:41Z'
    namespace: array-csi
  spec:
    version: 2.2.0
    replaces: array-csi.v2.1.0
  status:
    phase: Pending
    reason: RequirementsNotMet
    message: one or more requirements couldn't be found
    lastTransitionTime: '2026-08-25T04:35:15Z'
