apiVersion: v1
items:
- apiVersion: v1
  data:
    config: "apiVersion: machineconfiguration.openshift.io/v1\nkind: KubeletConfig\nmetadata:\n  name: max-pods\nspec:\n  kubeletConfig:\n    maxPods: 300\n"
  immutable: true
  kind: ConfigMap
  metadata:
    creationTimestamp: '2026-04-24T09:20:00Z'
    labels:
      hypershift.openshift.io/kubeletconfig-config: 'true'
      hypershift.openshift.io/mirrored-config: 'true'
      hypershift.openshift.io/nodePool: pipit-workers
    name: max-pods-pipit-workers
    namespace: clusters-pipit
    resourceVersion: '12732066'
    uid: 48604509-081f-42bc-9ba7-4e94396f71e0
kind: List
