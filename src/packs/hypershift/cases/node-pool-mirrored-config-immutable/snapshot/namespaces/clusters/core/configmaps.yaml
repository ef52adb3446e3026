apiVersion: v1
items:
- apiVersion: v1
  data:
    config: "apiVersion: machineconfiguration.openshift.io/v1\nkind: KubeletConfig\nmetadata:\n  name: max-pods\nspec:\n  kubeletConfig:\n    maxPods: 400\n"
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-04-24T09:20:00Z'
    name: max-pods
    namespace: clusters
    resourceVersion: '15800496'
    uid: a0b27116-f6f8-4356-a36d-02d1b68de946
kind: List
