apiVersion: v1
kind: List
items:
- apiVersion: operators.coreos.com/v1
  kind: OperatorGroup
  metadata:
    name: cert-manager-operator
    uid: 55af4fe0-17ad-4794-bf52-5b021b332721
    creationTimestamp: '2026-11-18T03:03:41Z'
    namespace: cert-manager-operator
  spec: {}
  status:
    namespaces:
    - ''
    lastUpdated: '2026-11-18T03:03:41Z'
