apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata:
    name: global-operators
    uid: 58bfcd6c-dbb3-45a5-8015-78bbe1ab4805
    creationTimestamp: '2026-07-17T10:30:41Z'
    namespace: openshift-operators
  spec: {}
  status:
    namespaces:
    - ''
    lastUpdated: '2026-07-17T10:30:41Z'
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata:
    name: datahub
    uid: 385afe7f-33e5-407f-81d3-432b59602059
    creationTimestamp: '2026-08-26T09:25:41Z'
    namespace: openshift-operators
  spec: {}
  status:
    namespaces:
    - ''
    lastUpdated: '2026-08-26T09:25:41Z'
